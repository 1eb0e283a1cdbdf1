find_package(fmt REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

inkmine_library(base .)
target_include_directories(inkmine_base PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine>")
target_include_directories(inkmine_base SYSTEM PRIVATE "${UTFCPP_INCLUDE_DIR}")
# Only fmt's headers are used, so no program needs its shared library. See fmt/fmt.cpp.
get_target_property(fmt_headers fmt::fmt-header-only INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(inkmine_base SYSTEM PUBLIC "$<BUILD_INTERFACE:${fmt_headers}>")
target_link_libraries(inkmine_base PUBLIC inkmine::system)
