#include <inkmine/base/error.hpp>
#include <inkmine/platform/sdl.hpp>

#include <SDL.h>

#include <array>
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

}  // namespace

SdlSubsystem::SdlSubsystem(Kind kind) : kind_{kind} {
    const auto lock = lock_counts();
    if (SDL_InitSubSystem(part(kind).flag) != 0) fail("cannot start {}: {}", part(kind).name, SDL_GetError());
}

SdlSubsystem::~SdlSubsystem() {
    const auto lock = lock_counts();
    SDL_QuitSubSystem(part(kind_).flag);
}

}  // namespace inkmine
