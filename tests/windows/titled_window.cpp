// Opens a window, says so in its title, and waits. speed.py takes this for the least that a start can cost.

#include <inkmine/platform/events.hpp>
#include <inkmine/platform/window.hpp>

// NOLINTNEXTLINE(bugprone-exception-escape): a failure may end it.
int main() {
    inkmine::Window window;
    inkmine::EventQueue events;
    window.set_title("Open");
    for (;;) {
        const std::optional<inkmine::Event> event = events.wait(inkmine::Seconds::max());
        if (event && std::holds_alternative<inkmine::Quit>(*event)) return 0;
    }
}
