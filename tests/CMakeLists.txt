find_package(Catch2 REQUIRED)

# Test code is compiled without optimisation, which builds several times faster. The engine keeps its own.
inkmine_precompile(inkmine_test_headers ${INKMINE_STANDARD_HEADERS} <random> <thread> <support/catch.hpp>
                   <inkmine/base/files.hpp> <inkmine/game/session.hpp>)
inkmine_optimise_less(inkmine_test_headers 0)
set_target_properties(inkmine_test_headers PROPERTIES DISABLE_PRECOMPILE_HEADERS OFF)
target_include_directories(inkmine_test_headers PRIVATE . ../engine)
target_link_libraries(inkmine_test_headers PRIVATE Catch2::Catch2)

function(inkmine_test_code target)
    inkmine_optimise_less(${target} 0)
    set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS OFF
                          PRECOMPILE_HEADERS_REUSE_FROM inkmine_test_headers)
    add_dependencies(${target} inkmine_test_headers)
endfunction()

# What only one kind of system can run is in a folder of that name, within its suite's.
if(WIN32)
    set(system windows)
    set(video_driver windows)
else()
    set(system posix)
    set(video_driver offscreen)
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp support/${system}/*.cpp)
add_library(inkmine_test_support STATIC ${sources})
add_library(inkmine::test_support ALIAS inkmine_test_support)
inkmine_configure(inkmine_test_support)
inkmine_unite(inkmine_test_support)
target_link_options(inkmine_test_support INTERFACE $<$<BOOL:${WIN32}>:LINKER:--wrap=fwrite>)
target_include_directories(inkmine_test_support PUBLIC .)
target_compile_definitions(inkmine_test_support PRIVATE "INKMINE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
target_link_libraries(inkmine_test_support PUBLIC Catch2::Catch2 inkmine::game)

inkmine_test_code(inkmine_test_support)
# This alone asks Catch2 for its implementation.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

# A suite that takes this many seconds has hung. The sanitizers slow some down tens of times.
if(INKMINE_SANITIZE)
    set(timeout 2400)
elseif(WIN32)
    set(timeout 900)
else()
    set(timeout 300)
endif()

# Builds the calling folder's sources into the program test-NAME, linked with the libraries that follow.
function(inkmine_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp ${system}/*.cpp)
    add_executable(test-${name} ${sources})
    inkmine_configure(test-${name})
    inkmine_unite(test-${name})
    inkmine_test_code(test-${name})
    target_link_libraries(test-${name} PRIVATE inkmine::test_support ${ARGN})
    # The linker keeps the first copy of each template and inline function, so the optimised ones must come first.
    set(first base display world game)
    if(ARGN MATCHES "::(check|document|editor|fuzzing)")
        list(APPEND first check)
    endif()
    list(TRANSFORM first REPLACE ".+" "$<TARGET_FILE:inkmine_\\0>")
    list(JOIN first "," first)
    if(CMAKE_SYSTEM_NAME MATCHES "Linux|Windows")
        target_link_options(test-${name} PRIVATE "LINKER:--whole-archive,${first},--no-whole-archive")
    endif()
    add_test(NAME ${name} COMMAND test-${name} --warn NoAssertions)
    set_tests_properties(${name} PROPERTIES TIMEOUT ${timeout}
                         ENVIRONMENT "SDL_VIDEODRIVER=${video_driver};SDL_AUDIODRIVER=dummy")
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
if(WIN32)
    # The engine's and the document's. windows/run tests the program itself.
    list(FILTER suites INCLUDE REGEX
         "/(base|canvas|check|demos|display|document|formats|game|gl|import|layers|platform|player|program|shapes|sound|windows|world)/CMakeLists")
endif()
foreach(suite IN LISTS suites)
    get_filename_component(folder "${suite}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()

inkmine_lint_only(unbuilt ../cmake/keep_libraries.cpp ../engine/inkmine/platform/no_x11/no_x11.cpp)
