# All that lies between a World and somebody playing it. It knows nothing of the editor, the importer or the samples.
inkmine_library(player .)
target_include_directories(inkmine_player PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_link_libraries(inkmine_player PUBLIC inkmine::game inkmine::platform)
