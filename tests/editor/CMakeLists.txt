find_package(SDL2 REQUIRED)

inkmine_test(editor inkmine::editor SDL2::SDL2)
