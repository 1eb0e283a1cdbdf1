find_package(SDL2 REQUIRED)

inkmine_test(editor inkmine::editor inkmine::fuzzing SDL2::SDL2)
add_dependencies(test-editor inkmine-runtime)
