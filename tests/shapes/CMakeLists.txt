inkmine_test(shapes inkmine::formats)
