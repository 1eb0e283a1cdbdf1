#include <inkmine/platform/program.hpp>
#include <inkmine/platform/screen.hpp>

#include "support/catch.hpp"

#include <SDL.h>

using namespace inkmine;

TEST_CASE("A new window leaves the input method off and the screen saver on") {
    const Screen screen{{.hidden = true}};
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
}

TEST_CASE("A program holds off the screen saver from the first key until it loses the focus") {
    std::vector<SDL_Event> events{{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_SPACE, SDLK_SPACE}}},
                                  {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}}};
    // A slow machine draws several frames between looks at the input, so each event is given time.
    constexpr int frames_each = 25;
    std::vector<bool> allowed;
    run({.draw = [&](Frame& frame) {
        if (frame.number % frames_each != 0) return;
        frame.quit = allowed.size() == events.size();
        if (!frame.quit) SDL_PushEvent(&events[allowed.size()]);
        allowed.push_back(SDL_IsScreenSaverEnabled() == SDL_TRUE);
    }});
    CHECK(allowed == std::vector{true, false, true});
}
