find_package(ZLIB REQUIRED)

inkmine_library(game .)
target_link_libraries(inkmine_game PUBLIC inkmine::world PRIVATE inkmine::formats ZLIB::ZLIB)
