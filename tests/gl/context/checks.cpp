// Checks every OpenGL context that a test opens. The linker's --wrap option sends the engine's calls of two
// SDL functions here.
#include <inkmine/gl/context.hpp>

#include "support/catch.hpp"

#include <SDL.h>

#include <cstdlib>
#include <string_view>

extern "C" void* __real_SDL_GL_GetProcAddress(const char* name);
extern "C" void __real_SDL_GL_DeleteContext(SDL_GLContext context);

namespace {

/// Stands in for glTexImage2D. Mesa's OpenGL ES always allows BGRA, as an extension, but WebGL 2 does not.
void checked_tex_image(unsigned target, int level, int internal_format, int width, int height, int border,
                       unsigned channels, unsigned type, const void* pixels) {
    constexpr unsigned bgra = 0x80E1;
    if (channels == bgra && inkmine::gl::is_es()) FAIL_CHECK("WebGL 2 has no BGRA textures");
    const auto tex_image =
        reinterpret_cast<decltype(&checked_tex_image)>(__real_SDL_GL_GetProcAddress("glTexImage2D"));
    tex_image(target, level, internal_format, width, height, border, channels, type, pixels);
}

}  // namespace

extern "C" void* __wrap_SDL_GL_GetProcAddress(const char* name) {
    if (std::string_view{name} == "glTexImage2D") return reinterpret_cast<void*>(checked_tex_image);
    return __real_SDL_GL_GetProcAddress(name);
}

extern "C" void __wrap_SDL_GL_DeleteContext(SDL_GLContext context) {
    // OpenGL remembers an error until it is asked, so this covers every call made in the context.
    const auto gl_error = reinterpret_cast<unsigned (*)()>(__real_SDL_GL_GetProcAddress("glGetError"));
    CHECK(gl_error() == 0);
    CHECK(inkmine::gl::is_es() == (std::getenv("INKMINE_OPENGL_ES") != nullptr));
    __real_SDL_GL_DeleteContext(context);
}
