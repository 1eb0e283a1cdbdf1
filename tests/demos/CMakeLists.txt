inkmine_test(demos inkmine::demos)
