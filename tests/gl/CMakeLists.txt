find_package(SDL2 REQUIRED)

inkmine_test(gl inkmine::platform inkmine::samples SDL2::SDL2)
