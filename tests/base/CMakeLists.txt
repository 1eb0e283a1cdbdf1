inkmine_test(base inkmine::base)
