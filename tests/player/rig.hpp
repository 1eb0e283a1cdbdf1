#pragma once
#include "player/deck.hpp"
#include "support/catch.hpp"

namespace inkmine::test {

/// A deck with no window, worked by made-up events and time.
struct Rig {
    Display display;
    Speaker speaker;
    player::Deck deck;

    explicit Rig(const std::filesystem::path& folder, const ViewOptions& flags = {})
        : deck{display, speaker, folder, flags} {}

    void down(Key key) { deck.feed(KeyDown{{key}}); }
    void up(Key key) { deck.feed(KeyUp{{key}}); }
    void tap(Key key) {
        down(key);
        up(key);
    }
    void tap(PadButton button) {
        for (const bool pressed : {true, false}) deck.feed(PadButtonChanged{{}, button, pressed});
    }
    void wait(double seconds, double rate = 50) {
        const Seconds start = deck.now();
        for (int frame = 1; frame <= seconds * rate; ++frame) deck.advance(start + Seconds{frame / rate});
    }
    void hold(Key key, double seconds) {
        down(key);
        wait(seconds);
        up(key);
    }

    [[nodiscard]] std::string caption() {
        deck.advance(deck.now());
        return deck.caption();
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
        deck.draw();
        return to_image(display, deck.flash());
    }
};

}  // namespace inkmine::test
