inkmine_test(app inkmine::world inkmine::formats)
target_compile_definitions(test-app PRIVATE "INKMINE_PROGRAM=\"$<TARGET_FILE:inkmine>\"")
add_dependencies(test-app inkmine)
