inkmine_library(display .)
target_link_libraries(inkmine_display PUBLIC inkmine::base)

find_package(glm REQUIRED)
target_link_libraries(inkmine_display PRIVATE $<BUILD_INTERFACE:glm::glm>)
