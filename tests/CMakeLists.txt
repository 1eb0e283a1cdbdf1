find_package(Catch2 REQUIRED)

inkmine_library(test_support support)
target_include_directories(inkmine_test_support PUBLIC .)
target_compile_definitions(inkmine_test_support PRIVATE "INKMINE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
target_link_libraries(inkmine_test_support PUBLIC Catch2::Catch2 inkmine::game)

# Test code is compiled without optimisation, which builds several times faster. The engine keeps its own.
inkmine_optimise_less(inkmine_test_support 0)
# This alone asks Catch2 for its implementation.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A suite that takes this many seconds has hung. The sanitizers slow some down tens of times.
if(INKMINE_SANITIZE)
    set(timeout 2400)
else()
    set(timeout 300)
endif()

# Builds the calling folder's sources into the program test-NAME, linked with the libraries that follow.
function(inkmine_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test-${name} ${sources})
    inkmine_configure(test-${name})
    inkmine_unite(test-${name})
    inkmine_optimise_less(test-${name} 0)
    target_link_libraries(test-${name} PRIVATE inkmine::test_support ${ARGN})
    add_test(NAME ${name} COMMAND test-${name} --warn NoAssertions)
    set_tests_properties(${name} PROPERTIES TIMEOUT ${timeout}
                         ENVIRONMENT "SDL_VIDEODRIVER=offscreen;SDL_AUDIODRIVER=dummy")
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    get_filename_component(folder "${suite}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
