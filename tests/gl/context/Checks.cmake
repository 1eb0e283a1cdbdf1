# Makes any OpenGL error fail the suite NAME, and runs the suite again as NAME-es in an OpenGL ES context.
function(inkmine_test_opengl name)
    find_package(SDL2 REQUIRED)
    target_sources(test-${name} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/checks.cpp")
    target_link_libraries(test-${name} PRIVATE SDL2::SDL2)
    target_link_options(test-${name} PRIVATE LINKER:--wrap=SDL_GL_GetProcAddress,--wrap=SDL_GL_DeleteContext)

    if(WIN32)
        return()  # Windows has no OpenGL ES.
    endif()
    get_test_property(${name} ENVIRONMENT environment)
    list(APPEND environment INKMINE_OPENGL_ES=1 MESA_GLES_VERSION_OVERRIDE=3.0)  # Mesa would give ES 3.2.
    add_test(NAME ${name}-es COMMAND test-${name} --warn NoAssertions)
    set_tests_properties(${name}-es PROPERTIES TIMEOUT ${timeout} ENVIRONMENT "${environment}")
endfunction()
