#include <inkmine/platform/window.hpp>

#include "support/catch.hpp"
#include "support/environment.hpp"

using namespace inkmine;
using namespace inkmine::test;

TEST_CASE("With no display, a window is refused unless it is hidden") {
    const Environment driver{"SDL_VIDEODRIVER", nullptr}, x11{"DISPLAY", nullptr};
    const Environment wayland{"WAYLAND_DISPLAY", "inkmine-no-such-display"};
    CHECK_THROWS_WITH(Window{}, says("no display"));
    CHECK_NOTHROW(Window{{.hidden = true}});
}
