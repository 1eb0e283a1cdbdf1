cmake_minimum_required(VERSION 3.25)

# Inside another project, a version given here would become that project's if it had none.
set(INKMINE_VERSION 0.1.0)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    project(inkmine VERSION ${INKMINE_VERSION} LANGUAGES C CXX)
else()
    project(inkmine LANGUAGES C CXX)
endif()

option(INKMINE_WERROR "Treat compiler warnings as errors" OFF)
option(INKMINE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(INKMINE_UNITY "Compile the source files of each library together" ON)
option(INKMINE_PROGRAM "Build the program, with its editor, importer and samples, as well as the engine"
       ${PROJECT_IS_TOP_LEVEL})
option(INKMINE_TESTS "Build the tests and benchmarks, which need the program" ${PROJECT_IS_TOP_LEVEL})

include(cmake/Targets.cmake)
include(cmake/Embed.cmake)
if(PROJECT_IS_TOP_LEVEL OR INKMINE_PROGRAM)
    include(GNUInstallDirs)
endif()

add_subdirectory(engine)
add_subdirectory(player)

# All that another project needs to link.
add_library(inkmine_engine INTERFACE)
add_library(inkmine::engine ALIAS inkmine_engine)
target_link_libraries(inkmine_engine INTERFACE inkmine::player inkmine::platform inkmine::check)

if(INKMINE_PROGRAM)
    add_subdirectory(exporter)
    add_subdirectory(runtime)
    add_subdirectory(samples)
    add_subdirectory(files)
    add_subdirectory(editor)
    add_subdirectory(app)
endif()
if(INKMINE_PROGRAM AND INKMINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Install.cmake)
endif()
