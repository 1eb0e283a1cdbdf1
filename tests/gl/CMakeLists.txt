find_package(SDL2 REQUIRED)

inkmine_test(gl inkmine::platform SDL2::SDL2)
