#include <inkmine/platform/program.hpp>
#include <inkmine/platform/screen.hpp>

#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/folders.hpp"

#include <SDL.h>

using namespace inkmine;
using namespace inkmine::test;
namespace fs = std::filesystem;

TEST_CASE("A new window leaves the input method off and the screen saver on") {
    const Screen screen{{.hidden = true}};
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
}

TEST_CASE("A program holds off the screen saver from the first key until it loses the focus") {
    const Environment driver{"SDL_VIDEODRIVER", "offscreen"};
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

TEST_CASE("An empty XDG_DATA_HOME means the default folder, as a missing one does") {
    const ScratchFolder folder;
    const Environment home{"HOME", folder.path().c_str()};
    const Environment data{"XDG_DATA_HOME", GENERATE(as<const char*>{}, "", nullptr)};
    REQUIRE(settings_folder() == folder / ".local/share/inkmine");
    CHECK(fs::status(settings_folder()).permissions() == fs::perms::owner_all);

    const Environment no_home{"HOME", GENERATE(as<const char*>{}, "", nullptr)};
    CHECK(settings_folder().empty());
}

TEST_CASE("XDG_DATA_HOME holds the settings folder, if it can") {
    const ScratchFolder folder;
    const Environment data{"XDG_DATA_HOME", (folder / "new/data/").c_str()};
    CHECK(settings_folder() == folder / "new/data/inkmine");
    CHECK(fs::is_directory(folder / "new/data/inkmine"));

    const Environment impossible{"XDG_DATA_HOME", "/dev/null"};
    CHECK(settings_folder().empty());
}
