# The program that an exported game is a copy of. It must never link the editor, the importer or the samples.
find_package(CLI11 REQUIRED)

add_executable(inkmine-runtime main.cpp)
inkmine_configure(inkmine-runtime)
target_link_libraries(inkmine-runtime PRIVATE inkmine::exporter CLI11::CLI11)

# Few players have fmt, cgif or tinyobjloader. These files stand in for the first two, and games do not use the third,
# so the linker drops all three.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(inkmine-runtime PRIVATE own_fmt.cpp late_cgif.cpp)
    target_link_libraries(inkmine-runtime PRIVATE PkgConfig::cgif)
    target_link_options(inkmine-runtime PRIVATE LINKER:--as-needed)
endif()
