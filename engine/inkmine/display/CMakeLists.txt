inkmine_library(display .)
target_link_libraries(inkmine_display PUBLIC inkmine::base)
