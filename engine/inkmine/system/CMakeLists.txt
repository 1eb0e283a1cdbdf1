# The operating system's calls. The headers declare them, and a folder for each system defines them. This library
# lies beneath base/ and uses nothing else of the project.
if(WIN32)
    inkmine_library(system portable windows)
    target_link_options(inkmine_system INTERFACE LINKER:--wrap=main)
    target_link_libraries(inkmine_system PRIVATE ole32 shell32 uuid)
else()
    inkmine_library(system portable posix)
endif()
target_include_directories(inkmine_system PRIVATE "${PROJECT_SOURCE_DIR}/engine")
if(EMSCRIPTEN)
    # A page has no processes or terminal. It has no files either, but base/ must link.
    set_target_properties(inkmine_system PROPERTIES SOURCES posix/system.cpp)
endif()
