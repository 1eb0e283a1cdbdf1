// Preloaded into a program, this ends it as soon as its first frame has been shown. Linux only.
#include <SDL_video.h>
#include <dlfcn.h>
#include <unistd.h>

void SDL_GL_SwapWindow(SDL_Window* window) {
    reinterpret_cast<void (*)(SDL_Window*)>(dlsym(RTLD_NEXT, "SDL_GL_SwapWindow"))(window);
    reinterpret_cast<void (*)()>(SDL_GL_GetProcAddress("glFinish"))();
    _exit(0);
}
