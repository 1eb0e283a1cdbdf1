find_package(SDL2 REQUIRED)

inkmine_test(platform inkmine::platform SDL2::SDL2)
