find_package(SDL2 REQUIRED)
find_package(CLI11 REQUIRED)

# system/ is a library of its own, without SDL, so that base can link it.
inkmine_library(system system)
target_include_directories(inkmine_system PRIVATE "${PROJECT_SOURCE_DIR}/engine")

inkmine_library(platform .)
get_target_property(sources inkmine_platform SOURCES)
list(FILTER sources EXCLUDE REGEX "/system/[^/]+$")
set_property(TARGET inkmine_platform PROPERTY SOURCES ${sources})
target_link_libraries(inkmine_platform PUBLIC inkmine::gl inkmine::formats inkmine::sound PRIVATE SDL2::SDL2 $<BUILD_INTERFACE:CLI11::CLI11>)
