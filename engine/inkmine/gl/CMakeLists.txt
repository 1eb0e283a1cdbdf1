# The loader declares OpenGL ES 3.0 and nothing more, so a call that only desktop OpenGL has does not compile. The
# same functions exist in OpenGL 3.3 and in WebGL 2, so this one loader serves all three.
#
# The glad program names its own Python, which need not be the first on PATH. --reproducible makes it use the
# specifications that it came with, so it works offline.
find_program(GLAD_PROGRAM glad REQUIRED)
set(glad "${CMAKE_CURRENT_BINARY_DIR}/glad")
add_custom_command(
    OUTPUT "${glad}/src/gles2.c" "${glad}/include/glad/gles2.h"
    COMMAND "${GLAD_PROGRAM}" --quiet --reproducible --api gles2=3.0 --extensions= --out-path "${glad}" c
    COMMENT "Generating the OpenGL loader"
    VERBATIM)

inkmine_library(gl .)
target_sources(inkmine_gl PRIVATE "${glad}/src/gles2.c" "${glad}/include/glad/gles2.h")
set_source_files_properties("${glad}/src/gles2.c" PROPERTIES COMPILE_OPTIONS -w SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(inkmine_gl SYSTEM PRIVATE "${glad}/include")
target_link_libraries(inkmine_gl PUBLIC inkmine::display)
if(EMSCRIPTEN)
    target_link_options(inkmine_gl INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
                        -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0)
endif()

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
inkmine_embed(inkmine_gl inkmine::gl shader_files ${shaders})
