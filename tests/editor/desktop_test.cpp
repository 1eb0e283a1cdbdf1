#include "editor/driver.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"

#include <SDL.h>

using namespace inkmine;
using namespace inkmine::test;

TEST_CASE("The input method is on only while a field is being typed in") {
    Driver driver{starter_world()};
    driver.tap(Key::f2);
    driver.click("art/sprite/player");
    for (const char* field : {"sprite/name", "sprite/width"}) {
        CHECK(SDL_IsTextInputActive() == SDL_FALSE);
        driver.click(field);
        CHECK(SDL_IsTextInputActive() == SDL_TRUE);
        driver.tap(Key::enter);
    }
    driver.click("sprite/name");
    driver.tap(Key::f5);
    REQUIRE(driver.editor().tab() == editor::Tab::playtest);
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE("The editor holds off the screen saver only while a playtest runs") {
    Driver driver{starter_world()};
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
    // Play, pause, play on, and leave.
    for (const auto& [key, running] :
         {std::pair{Key::f5, true}, {Key::enter, false}, {Key::enter, true}, {Key::escape, false}}) {
        driver.tap(key);
        CHECK((SDL_IsScreenSaverEnabled() == SDL_FALSE) == running);
    }
}
