# How every target of the project is declared.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(INKMINE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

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
endfunction()

# Declares the static library inkmine::NAME from every source file under FOLDER.
function(inkmine_library name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_library(inkmine_${name} STATIC ${sources})
    add_library(inkmine::${name} ALIAS inkmine_${name})
    inkmine_configure(inkmine_${name})
endfunction()

# Compiles the headers that follow once for all of TARGET's sources. They take most of each file's build time.
function(inkmine_precompile target)
    list(TRANSFORM ARGN REPLACE "^(engine/|tests/)?(.+)$" "<\\2>")
    target_precompile_headers(${target} PRIVATE <fmt/core.h> <algorithm> <functional> ${ARGN})
endfunction()
