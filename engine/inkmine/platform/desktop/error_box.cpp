#include <inkmine/platform/desktop/message_window.hpp>
#include <inkmine/platform/error_box.hpp>
#include <inkmine/system/session.hpp>

#include <SDL.h>

namespace inkmine {
namespace {

/// Tests choose one of these drivers so as to keep off the screen.
bool video_is_hidden() {
    const char* const hint = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const std::string_view driver = hint != nullptr ? hint : "";
    return driver == "offscreen" || driver == "dummy";
}

}  // namespace

void show_error_box_if_unseen(std::string_view title, std::string_view message) noexcept {
    if (video_is_hidden() || !os::started_from_desktop()) return;
    SDL_Quit();  // SDL keeps its connection to D-Bus until this, and the new process must make its own.
    os::run_detached([&] { show_message_window(title, message); });
}

}  // namespace inkmine
