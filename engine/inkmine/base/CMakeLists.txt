find_package(fmt REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

inkmine_library(base .)
target_include_directories(inkmine_base PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine>")
target_include_directories(inkmine_base SYSTEM PRIVATE "${UTFCPP_INCLUDE_DIR}")
target_link_libraries(inkmine_base PUBLIC fmt::fmt inkmine::system)
