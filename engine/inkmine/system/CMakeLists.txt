# The operating system's calls, with a file for each system. It lies beneath base/.
inkmine_library(system .)
target_include_directories(inkmine_system PRIVATE "${PROJECT_SOURCE_DIR}/engine")
