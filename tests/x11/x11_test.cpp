#include <inkmine/platform/events.hpp>
#include <inkmine/platform/window.hpp>

#include "support/catch.hpp"

#include <fmt/core.h>

#include <cstdlib>

using namespace inkmine;

namespace {

/// These commands change the X server's settings, so they must never reach a real desktop.
void on_server(const std::string& command) {
    INFO("Run this with ctest, which starts an X server for it. The command is: " << command);
    REQUIRE(std::getenv("INKMINE_SCRATCH_DISPLAY") != nullptr);
    REQUIRE(std::system(command.c_str()) == 0);
}

/// Presses keys, by xdotool's names or X11's numbers. Gives a '*' for each that went down, among the text.
std::string typed_by(EventQueue& queue, const std::string& keys) {
    on_server("xdotool search --name '^Typing$' windowfocus --sync key " + keys + " Escape");
    std::string typed;
    for (const Stopwatch time; time.elapsed() < Seconds{30};) {
        const std::optional<Event> event = queue.wait(Seconds{1});
        if (!event) continue;
        if (const auto* text = std::get_if<TextTyped>(&*event)) typed += text->utf8;
        const auto* down = std::get_if<KeyDown>(&*event);
        if (down != nullptr && down->key == Key::escape) break;
        if (down != nullptr && !down->repeat) typed += '*';
    }
    return typed;
}

}  // namespace

TEST_CASE("The interface's scale follows Xft.dpi, and the window opens large enough for it") {
    const auto [dpi, scale] = GENERATE(table<std::string, float>(
        {{"96", 1}, {"120", 1.25F}, {"144.0", 1.5F}, {"192", 2}, {"72", 1}, {"large", 1}}));
    CAPTURE(dpi);
    on_server(fmt::format("echo 'Xft.dpi: {}' | xrdb -nocpp", dpi));
    const Window window{{.size = {1280, 720}, .growth = Growth::most_of_desktop}};
    CHECK(window.ui_scale() == scale);
    CHECK(window.size() == (scale == 2 ? Size{2560, 1440} : Size{2240, 1260}));
}

TEST_CASE("Each key types once by the layout, after its own event, with text input on or off") {
    on_server("xdotool key Shift_L && setxkbmap de");
    Window window{{.title = "Typing"}};
    EventQueue queue;
    window.set_text_input(GENERATE(false, true));
    // In a US keyboard's terms: Y, the semicolon, Shift+0, the keypad's plus, Space, Ctrl+S and Tab.
    CHECK(typed_by(queue, "29 47 50+19 86 65 37+39 23") == "*z*ö**=*+* ***");
}
