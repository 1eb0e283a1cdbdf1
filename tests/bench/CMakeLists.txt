# Each NAME_bench.cpp becomes build/NAME-bench. The target `benchmarks` builds them all.
if(INKMINE_SANITIZE)
    return()
endif()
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
target_sources(editor-bench PRIVATE ../editor/driver.cpp)
target_link_libraries(editor-bench PRIVATE inkmine::editor SDL2::SDL2 Threads::Threads)

target_sources(check-bench PRIVATE ../check/puzzles.cpp ../support/play.cpp)
target_link_libraries(check-bench PRIVATE inkmine::check inkmine::import inkmine::samples)

target_link_libraries(demos-bench PRIVATE inkmine::demos)

# What the benchmarks of the whole program share.
add_library(bench-support STATIC process.cpp worlds.cpp ../support/folders.cpp)
add_library(first-frame MODULE first_frame.cpp)
add_executable(empty-window empty_window.cpp)
foreach(target bench-support first-frame empty-window)
    inkmine_configure(${target})
    target_compile_definitions(${target} PRIVATE "INKMINE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
endforeach()
set_target_properties(first-frame PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
target_include_directories(bench-support PRIVATE ..)
target_link_libraries(bench-support PUBLIC inkmine::samples inkmine::platform)
target_link_libraries(first-frame PRIVATE SDL2::SDL2 ${CMAKE_DL_LIBS})
target_link_libraries(empty-window PRIVATE inkmine::platform)

target_link_libraries(editor-bench PRIVATE bench-support)
target_link_libraries(actions-bench PRIVATE bench-support inkmine::editor inkmine::player SDL2::SDL2)
target_link_libraries(commands-bench PRIVATE bench-support inkmine::game inkmine::demos)
target_link_libraries(startup-bench PRIVATE bench-support inkmine::document)
target_compile_definitions(commands-bench PRIVATE "INKMINE_PROGRAM=\"$<TARGET_FILE:inkmine>\"")
target_compile_definitions(startup-bench PRIVATE "INKMINE_PROGRAM=\"$<TARGET_FILE:inkmine>\""
                           "EMPTY_WINDOW_PROGRAM=\"$<TARGET_FILE:empty-window>\""
                           "FIRST_FRAME_LIBRARY=\"$<TARGET_FILE:first-frame>\"")
add_dependencies(commands-bench inkmine)
add_dependencies(startup-bench inkmine empty-window first-frame)

# These time only calls into the libraries.
foreach(target bench-support actions-bench check-bench editor-bench)
    inkmine_optimise_less(${target} 1)
endforeach()
# These time only other programs.
inkmine_test_code(commands-bench)
inkmine_test_code(startup-bench)
