inkmine_library(game .)
target_link_libraries(inkmine_game PUBLIC inkmine::world)
