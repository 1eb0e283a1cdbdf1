inkmine_test(document inkmine::document)
