find_package(SDL2 REQUIRED)

inkmine_library(platform .)
target_link_libraries(inkmine_platform PUBLIC inkmine::gl PRIVATE SDL2::SDL2)
