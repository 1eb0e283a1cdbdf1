#include <inkmine/base/error.hpp>
#include <inkmine/platform/sdl.hpp>
#include <inkmine/platform/sdl/no_display.hpp>

#include <SDL.h>

#include <array>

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

}  // namespace

SdlSubsystem::SdlSubsystem(Kind kind) : kind_{kind} {
    // Otherwise SDL holds off the screen saver and the screen lock for as long as the program runs.
    if (kind == Kind::video) SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // Otherwise Windows enlarges the window on a dense monitor, and blurs it.
    if (kind == Kind::video) SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    if (SDL_InitSubSystem(part(kind).flag) == 0) return;
    if (kind == Kind::video) fail("{} ({})", no_display_message, SDL_GetError());
    fail("cannot start {}: {}", part(kind).name, SDL_GetError());
}

SdlSubsystem::~SdlSubsystem() {
    SDL_QuitSubSystem(part(kind_).flag);
}

}  // namespace inkmine
