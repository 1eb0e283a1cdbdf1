# How every target of the project is declared.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(INKMINE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# One build with Clang serves the sanitized tests and the fuzzers. Optimising instrumented code is slow, so only the
# libraries that the tests spend their time in are optimised.
function(inkmine_sanitize target)
    if(target MATCHES "^inkmine_(base|display|sound|formats|world|game|check)$")
        target_compile_options(${target} PRIVATE -O1)
    else()
        target_compile_options(${target} PRIVATE -O0 -fsanitize-address-outline-instrumentation)
    endif()
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "EXECUTABLE")
        target_sources(${target} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/keep_libraries.cpp")
        set_source_files_properties("${PROJECT_SOURCE_DIR}/cmake/keep_libraries.cpp" PROPERTIES
                                    SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
    if(target MATCHES "^(inkmine|inkmine_(editor|menu|test_support|test_headers|fuzzing)|test-.*)$")
        # Instrumenting the standard library's templates takes much of the time to compile these.
        target_compile_options(${target} PRIVATE
                               "-fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/cmake/sanitizer-ignorelist.txt")
    endif()
    if(target MATCHES "^inkmine_(base|formats|world|import|pages|files|document)$")
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    elseif(target MATCHES "^inkmine_(display|sound|game|check)$")
        # Tracing each comparison would slow the inner loops several times over.
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link
                               -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls)
    endif()
endfunction()

# Gives TARGET the project's language level and warnings.
function(inkmine_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                               -Wno-sign-conversion -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${INKMINE_WERROR})
    if(INKMINE_SANITIZE)
        inkmine_sanitize(${target})
    elseif(TARGET inkmine_standard_headers AND NOT target MATCHES "_headers$")
        target_precompile_headers(${target} REUSE_FROM inkmine_standard_headers)
    endif()
endfunction()

# Precompiles the headers that follow, for targets that are compiled with the same options. A file must still include
# what it uses, which .ci/lint checks.
function(inkmine_precompile target)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
    inkmine_configure(${target})
    list(TRANSFORM ARGN REPLACE "<(.+)>" "$<$<COMPILE_LANGUAGE:CXX>:<\\1$<ANGLE-R>>")
    target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()

set(INKMINE_STANDARD_HEADERS <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional>
    <set> <span> <string> <variant> <vector>)

# Compiles TARGET's sources as one unit, since reading the headers and instantiating their templates takes most of each
# file's build time. Those files therefore share their anonymous namespace.
function(inkmine_unite target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${INKMINE_UNITY} UNITY_BUILD_BATCH_SIZE 0
                          UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    # GCC takes an included source file for a header, where this would be a mistake.
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
endfunction()

# Optimises TARGET at LEVEL (0, g or 1), for code whose speed matters less than its build time. The linker keeps
# its first copy of each template, which may be this target's, and the engine then calls that copy too. So level 0 is
# only for tests: in the program it makes reading a world three times as slow.
function(inkmine_optimise_less target level)
    if(NOT MSVC AND NOT INKMINE_SANITIZE)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
        # GCC takes its level from a precompiled header, whatever the command line says.
        set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endif()
endfunction()

# Declares the static library inkmine::NAME from every source file under the folders that follow.
function(inkmine_library name)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(TRANSFORM sources REPLACE "/\\./" "/")
    add_library(inkmine_${name} STATIC ${sources})
    add_library(inkmine::${name} ALIAS inkmine_${name})
    inkmine_configure(inkmine_${name})
    inkmine_unite(inkmine_${name})
endfunction()

if(PROJECT_IS_TOP_LEVEL AND NOT INKMINE_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
    inkmine_precompile(inkmine_standard_headers ${INKMINE_STANDARD_HEADERS})
endif()

# Tells the linter how to compile source files that belong to another system's build. They are never built here.
function(inkmine_lint_only name)
    add_library(inkmine_${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
    inkmine_configure(inkmine_${name})
    target_link_libraries(inkmine_${name} PRIVATE inkmine::pages)
endfunction()
