find_package(SDL2 REQUIRED)
find_package(CLI11 REQUIRED)

inkmine_library(platform .)
target_link_libraries(inkmine_platform PUBLIC inkmine::gl inkmine::formats inkmine::sound PRIVATE SDL2::SDL2 $<BUILD_INTERFACE:CLI11::CLI11>)
