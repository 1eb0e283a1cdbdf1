# The glad program names its own Python, which need not be the first on PATH. --reproducible makes it use the
# specifications that it came with, so it works offline.
find_program(GLAD_PROGRAM glad REQUIRED)
set(glad "${CMAKE_CURRENT_BINARY_DIR}/glad")
add_custom_command(
    OUTPUT "${glad}/src/gl.c" "${glad}/include/glad/gl.h"
    COMMAND "${GLAD_PROGRAM}" --quiet --reproducible --api gl:core=3.3 --extensions= --out-path "${glad}" c
    COMMENT "Generating the OpenGL loader"
    VERBATIM)

inkmine_library(gl .)
target_sources(inkmine_gl PRIVATE "${glad}/src/gl.c" "${glad}/include/glad/gl.h")
set_source_files_properties("${glad}/src/gl.c" PROPERTIES COMPILE_OPTIONS -w)
target_include_directories(inkmine_gl SYSTEM PRIVATE "${glad}/include")
target_link_libraries(inkmine_gl PUBLIC inkmine::display)

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
inkmine_embed(inkmine_gl inkmine::gl shader_files ${shaders})
