inkmine_test(program inkmine::platform util)
