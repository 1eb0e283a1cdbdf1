inkmine_test(canvas inkmine::display)
