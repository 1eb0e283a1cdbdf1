# One library per folder. Each links only what lies beneath it, and keeps its third-party libraries private.
file(GLOB layers CONFIGURE_DEPENDS inkmine/*/CMakeLists.txt)
if(NOT INKMINE_PROGRAM)
    list(FILTER layers EXCLUDE REGEX "/import/CMakeLists.txt$")
endif()
if(EMSCRIPTEN)
    # A page has no files to read, and no threads.
    list(FILTER layers EXCLUDE REGEX "/(formats|check)/CMakeLists.txt$")
endif()
foreach(layer IN LISTS layers)
    get_filename_component(folder "${layer}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
