inkmine_test(layers inkmine::platform)
