if(EMSCRIPTEN)
    # The page that an exported web game is a copy of.
    add_executable(inkmine-runtime web_main.cpp)
    inkmine_configure(inkmine-runtime)
    target_link_libraries(inkmine-runtime PRIVATE inkmine::player)
    inkmine_web_page(inkmine-runtime FOR_EXPORT)
    return()
endif()
inkmine_lint_only(web_runtime web_main.cpp)

# How a world is attached to the runtime. The exporter writes this, and the runtime reads it.
add_library(inkmine_payload STATIC payload.cpp)
add_library(inkmine::payload ALIAS inkmine_payload)
inkmine_configure(inkmine_payload)
target_include_directories(inkmine_payload PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(inkmine_payload PUBLIC inkmine::world)

# The program that an exported game is a copy of. It must never link the editor, the importer or the samples.
add_executable(inkmine-runtime main.cpp)
inkmine_configure(inkmine-runtime)
target_link_libraries(inkmine-runtime PRIVATE inkmine::payload inkmine::player inkmine::command_line)

# Few players have cgif or tinyobjloader. late_cgif.cpp stands in for the first and games do not use the second, so the
# linker drops both.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(inkmine-runtime PRIVATE late_cgif.cpp)
    target_link_libraries(inkmine-runtime PRIVATE PkgConfig::cgif)
    target_link_options(inkmine-runtime PRIVATE LINKER:--as-needed)
endif()
