# Each NAME_bench.cpp becomes build/NAME-bench. The target `benchmarks` builds them all.
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    string(REPLACE "_" "-" name "${name}")
    add_executable(${name} "${source}")
    inkmine_configure(${name})
    target_link_libraries(${name} PRIVATE inkmine::platform inkmine::formats)
    target_include_directories(${name} PRIVATE ..)
    target_compile_definitions(${name} PRIVATE "INKMINE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
    add_dependencies(benchmarks ${name})
endforeach()

add_executable(picture-difference picture_difference.cpp)
inkmine_configure(picture-difference)
target_link_libraries(picture-difference PRIVATE inkmine::formats)
add_dependencies(benchmarks picture-difference)

target_link_libraries(step-bench PRIVATE inkmine::game inkmine::import)

find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)
target_sources(editor-bench PRIVATE ../editor/driver.cpp ../support/folders.cpp)
target_link_libraries(editor-bench PRIVATE inkmine::editor SDL2::SDL2 Threads::Threads)

target_sources(check-bench PRIVATE ../check/puzzles.cpp ../support/play.cpp)
target_link_libraries(check-bench PRIVATE inkmine::check inkmine::import inkmine::samples)

target_link_libraries(demos-bench PRIVATE inkmine::demos)
