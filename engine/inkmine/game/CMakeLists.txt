find_package(ZLIB REQUIRED)

inkmine_library(game .)
target_link_libraries(inkmine_game PUBLIC inkmine::world PRIVATE ZLIB::ZLIB)

# mechanics/dispatch.cpp includes every header of its folder through this list.
file(GLOB mechanics CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/engine" mechanics/*.hpp)
list(TRANSFORM mechanics REPLACE "(.+)" "#include <\\1>\n")
list(JOIN mechanics "" includes)
file(CONFIGURE OUTPUT all_mechanics.inc CONTENT "${includes}")
target_include_directories(inkmine_game PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
