inkmine_test(document inkmine::document)
inkmine_precompile(test-document tests/support/catch.hpp editor/document/document.hpp)
