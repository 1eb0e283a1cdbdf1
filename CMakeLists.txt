cmake_minimum_required(VERSION 3.25)
project(inkmine VERSION 0.1.0 LANGUAGES C CXX)

option(INKMINE_WERROR "Treat compiler warnings as errors" OFF)
option(INKMINE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(INKMINE_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Targets)
include(Embed)

add_subdirectory(engine)
add_subdirectory(samples)
add_subdirectory(editor)
add_subdirectory(app)
if(INKMINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
