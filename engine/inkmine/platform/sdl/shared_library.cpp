#include <inkmine/base/error.hpp>
#include <inkmine/platform/sdl/shared_library.hpp>

#include <SDL.h>

namespace inkmine {

SharedLibrary::SharedLibrary(const char* file_name) : handle_{SDL_LoadObject(file_name), SDL_UnloadObject} {
    if (!handle_) fail("{}", SDL_GetError());
}

void* SharedLibrary::address_of(const char* name) const {
    void* const address = SDL_LoadFunction(handle_.get(), name);
    if (address == nullptr) fail("{}", SDL_GetError());
    return address;
}

}  // namespace inkmine
