#pragma once
#include "player/ui/page_stack.hpp"
#include "support/catch.hpp"

namespace inkmine::test {

/// A stack with no window, worked by made-up events and time.
struct Rig {
    Display display;
    Speaker speaker;
    player::PageStack stack;

    explicit Rig(const std::filesystem::path& folder, const ViewOptions& flags = {})
        : stack{display, speaker, folder_storage(folder), flags} {}

    void down(Key key) { stack.feed(KeyDown{{key}}); }
    void up(Key key) { stack.feed(KeyUp{{key}}); }
    void tap(Key key) {
        down(key);
        up(key);
    }
    void tap(PadButton button) {
        for (const bool pressed : {true, false}) stack.feed(PadButtonChanged{{}, button, pressed});
    }
    void wait(double seconds, double rate = 50) {
        const Seconds start = stack.now();
        for (int frame = 1; frame <= seconds * rate; ++frame) stack.advance(start + Seconds{frame / rate});
    }
    void hold(Key key, double seconds) {
        down(key);
        wait(seconds);
        up(key);
    }

    [[nodiscard]] std::string caption() {
        stack.advance(stack.now());
        return stack.caption();
    }
    /// Goes down the list, by pad, to the entry whose label begins so.
    void select(const std::string& label) {
        const auto found = [&] { return caption().find(": " + label) != std::string::npos; };
        for (int tries = 0; tries < 40 && !found(); ++tries) tap(PadButton::down);
        REQUIRE_THAT(caption(), says(": " + label));
    }
    void choose(const std::string& label) {
        select(label);
        tap(PadButton::a);
    }
    [[nodiscard]] Image picture() {
        stack.draw();
        return to_image(display, stack.flash());
    }
};

}  // namespace inkmine::test
