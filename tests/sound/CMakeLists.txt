find_package(SDL2 REQUIRED)

inkmine_test(sound inkmine::platform SDL2::SDL2)
