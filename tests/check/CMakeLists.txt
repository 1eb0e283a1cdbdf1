inkmine_test(check inkmine::check inkmine::import inkmine::samples)
