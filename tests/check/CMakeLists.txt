inkmine_test(check inkmine::check inkmine::import inkmine::samples)
# The longest suite starts first.
set_tests_properties(check PROPERTIES COST 1000)
