#include <inkmine/base/error.hpp>
#include <inkmine/platform/no_display.hpp>
#include <inkmine/platform/sdl.hpp>

#include <SDL.h>

#include <array>
#include <cstdarg>
#include <memory>
#include <mutex>

namespace inkmine {
namespace {

struct Part {
    Uint32 flag;
    const char* name;
};

Part part(SdlSubsystem::Kind kind) {
    constexpr std::array parts{Part{SDL_INIT_EVENTS, "input"}, Part{SDL_INIT_VIDEO, "the display"},
                               Part{SDL_INIT_AUDIO, "sound"}, Part{SDL_INIT_GAMECONTROLLER, "gamepads"}};
    return parts.at(static_cast<std::size_t>(kind));
}

/// SDL's counts are not safe across threads, and sound starts on a thread of its own.
std::unique_lock<std::mutex> lock_counts() {
    static std::mutex mutex;
    return std::unique_lock{mutex};
}

using Library = std::unique_ptr<void, decltype(&SDL_UnloadObject)>;

/// With no desktop session, libwayland complains on standard error when SDL tries it. Keep the result
/// until SDL has done so.
Library quiet_wayland() {
    const char* const session = SDL_getenv("XDG_RUNTIME_DIR");
    const bool no_session = session == nullptr || *session == '\0';
    Library library{no_session ? SDL_LoadObject("libwayland-client.so.0") : nullptr, SDL_UnloadObject};
    using Handler = void (*)(const char*, std::va_list);
    if (void* setter = library ? SDL_LoadFunction(library.get(), "wl_log_set_handler_client") : nullptr)
        reinterpret_cast<void (*)(Handler)>(setter)([](const char*, std::va_list) {});
    return library;
}

}  // namespace

SdlSubsystem::SdlSubsystem(Kind kind) : kind_{kind} {
    const auto lock = lock_counts();
    const Library quiet = kind == Kind::video ? quiet_wayland() : Library{nullptr, SDL_UnloadObject};
    // Otherwise SDL holds off the screen saver and the screen lock for as long as the program runs.
    if (kind == Kind::video) SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_InitSubSystem(part(kind).flag) == 0) return;
    if (kind == Kind::video) fail("{} ({})", no_display_message, SDL_GetError());
    fail("cannot start {}: {}", part(kind).name, SDL_GetError());
}

SdlSubsystem::~SdlSubsystem() {
    const auto lock = lock_counts();
    SDL_QuitSubSystem(part(kind_).flag);
}

}  // namespace inkmine
