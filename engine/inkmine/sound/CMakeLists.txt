inkmine_library(sound .)
target_link_libraries(inkmine_sound PUBLIC inkmine::base)
