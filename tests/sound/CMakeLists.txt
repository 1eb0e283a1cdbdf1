find_package(SDL2 REQUIRED)

inkmine_test(sound inkmine::platform inkmine::game SDL2::SDL2)
