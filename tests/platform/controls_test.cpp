#include <inkmine/platform/controls.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"

using namespace inkmine;

namespace {

constexpr Buttons left{Button::left}, right{Button::right}, jump{Button::jump};

void tap(Controls& controls, Key key) {
    controls.feed(KeyDown{{key}});
    controls.feed(KeyUp{{key}});
}

}  // namespace

TEST_CASE("Each tap within a tick counts on a tick of its own, up to a limit") {
    Controls controls;
    const int taps = GENERATE(1, 2, 3, 20);
    for (int count = 0; count < taps; ++count) tap(controls, Key::space);
    for (int tick = 0; tick < std::min(taps, Controls::most_waiting_taps); ++tick)
        CHECK(controls.take() == jump);
    CHECK(controls.take().empty());
}

TEST_CASE("Every tap counts once, wherever the ticks fall") {
    test::Random random{3};
    Controls controls;
    int taps = 0, counted = 0;
    const auto tick = [&] { counted += controls.take().has(Button::jump) ? 1 : 0; };
    for (int round = 0; round < 500; ++round) {
        const int burst = random.between(0, Controls::most_waiting_taps);
        for (int count = 0; count < burst; ++count, ++taps) {
            controls.feed(KeyDown{{Key::z}});
            if (random.one_in(3)) tick();
            controls.feed(KeyUp{{Key::z}});
            if (random.one_in(3)) tick();
        }
        for (int count = 0; count < burst; ++count) tick();
        REQUIRE(counted == taps);
    }
}

TEST_CASE("A held key counts on every tick, and not again once released") {
    Controls controls;
    CHECK(controls.feed(KeyDown{{Key::o}}) == left);
    CHECK(controls.take() == left);
    CHECK(controls.take() == left);
    CHECK(controls.feed(KeyDown{{.key = Key::o, .repeat = true}}).empty());
    CHECK(controls.feed(KeyUp{{Key::o}}).empty());
    CHECK(controls.take().empty());
}

TEST_CASE("A button stays down until its last control is released") {
    Controls controls;
    controls.feed(KeyDown{{Key::d}});
    CHECK(controls.feed(PadButtonChanged{PadId{1}, PadButton::right, true}).empty());
    controls.feed(PadButtonChanged{PadId{2}, PadButton::right, true});
    controls.feed(KeyUp{{Key::d}});
    controls.feed(PadRemoved{PadId{1}});
    CHECK(controls.held() == right);
    controls.feed(PadRemoved{PadId{2}});
    CHECK(controls.held().empty());
}

TEST_CASE("Alt+Enter does not confirm, and Shift does not stop a walk") {
    Controls controls;
    CHECK(controls.feed(KeyDown{{.key = Key::enter, .modifiers = {.alt = true}}}).empty());
    CHECK(controls.feed(KeyDown{{.key = Key::p, .modifiers = {.shift = true}}}) == right);
    controls.feed(KeyUp{{.key = Key::p, .modifiers = {.alt = true}}});
    CHECK(controls.held().empty());
}

TEST_CASE("A stick has a dead zone, and does not tap when it trembles at the edge") {
    Controls controls;
    const auto move = [&](float to) { return controls.feed(PadAxisMoved{PadId{0}, PadAxis::left_x, to}); };
    CHECK(move(0.3F).empty());
    CHECK(move(0.51F) == right);
    CHECK(move(0.49F).empty());
    CHECK(move(0.51F).empty());
    CHECK(move(-1) == left);
    CHECK(controls.held() == left);
    CHECK(move(-0.1F).empty());
    CHECK(controls.held().empty());
}

TEST_CASE("Forgetting taps keeps what is held") {
    Controls controls;
    tap(controls, Key::space);
    controls.feed(KeyDown{{Key::left}});
    controls.forget_taps();
    CHECK(controls.take() == left);
}

TEST_CASE("Bindings can be replaced") {
    Controls controls;
    CHECK(controls.feed(KeyDown{{Key::up}}) == Buttons{Button::jump, Button::up});
    controls.set_bindings({{Key::q, Button::left}});
    CHECK(controls.take().empty());
    CHECK(controls.feed(KeyDown{{Key::a}}).empty());
    CHECK(controls.feed(KeyDown{{Key::q}}) == left);
}

TEST_CASE("A touch presses its button whatever the keys are, and only a button that has a binding") {
    Controls controls{{{Key::q, Button::left}, {Key::m, Button::jump}}};
    CHECK(controls.feed(TouchButtonChanged{Button::left, true}) == left);
    CHECK(controls.feed(TouchButtonChanged{Button::confirm, true}).empty());
    for (const bool down : {true, false}) controls.feed(TouchButtonChanged{Button::jump, down});
    CHECK(controls.take() == Buttons{Button::left, Button::jump});

    tap(controls, Key::q);
    CHECK(controls.take() == left);
    controls.feed(FocusLost{});
    CHECK(controls.take().empty());
}
