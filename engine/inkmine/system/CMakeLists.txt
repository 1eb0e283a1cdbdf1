# The operating system's calls. The headers declare them, and a folder for each system defines them. This library
# lies beneath base/ and uses nothing else of the project.
inkmine_library(system posix)
target_include_directories(inkmine_system PRIVATE "${PROJECT_SOURCE_DIR}/engine")
