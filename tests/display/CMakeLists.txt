inkmine_test(display inkmine::display)
