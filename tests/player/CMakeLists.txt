find_package(SDL2 REQUIRED)

inkmine_test(player inkmine::player SDL2::SDL2)
