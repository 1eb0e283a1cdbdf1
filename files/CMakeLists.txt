# Finding and opening worlds on disk, for both the menu and the editor.
inkmine_library(files .)
target_include_directories(inkmine_files PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(inkmine_files PUBLIC inkmine::world PRIVATE inkmine::import inkmine::samples)
