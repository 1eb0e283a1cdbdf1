#include <inkmine/base/files.hpp>
#include <inkmine/platform/controls.hpp>
#include <inkmine/platform/events.hpp>

#include "support/catch.hpp"

#include <SDL.h>

#include <thread>

using namespace inkmine;

namespace {

void push(SDL_Event event) {
    REQUIRE(SDL_PushEvent(&event) == 1);
}

void push_key(SDL_Scancode position, SDL_Keycode letter, Uint16 modifiers = KMOD_NONE) {
    push({.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {position, letter, modifiers}}});
}

/// The next event, which must be a Wanted.
template <class Wanted>
Wanted next(EventQueue& queue) {
    const std::optional<Event> event = queue.poll();
    REQUIRE((event && std::holds_alternative<Wanted>(*event)));
    return std::get<Wanted>(event.value());
}

/// The input side of a game loop.
struct Listener {
    EventQueue queue;
    Controls controls;

    Buttons tick() {
        while (const auto event = queue.poll()) controls.feed(*event);
        return controls.take();
    }
};

/// A pad that is plugged in for as long as it lives. The test's handle on it sends no controller events:
/// those come only once the queue has opened it.
class VirtualPad {
public:
    VirtualPad() : VirtualPad{SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0} {}
    VirtualPad(SDL_JoystickType type, int axes, int buttons, int hats)
        : joystick_{SDL_JoystickOpen(SDL_JoystickAttachVirtual(type, axes, buttons, hats))} {
        REQUIRE(joystick_ != nullptr);
    }
    ~VirtualPad() {
        for (int device = SDL_NumJoysticks() - 1; device >= 0; --device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == id()) SDL_JoystickDetachVirtual(device);
        }
        SDL_JoystickClose(joystick_);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    [[nodiscard]] SDL_JoystickID id() const { return SDL_JoystickInstanceID(joystick_); }
    void press(int button) { SDL_JoystickSetVirtualButton(joystick_, button, SDL_PRESSED); }
    void tilt_hat(Uint8 directions) { SDL_JoystickSetVirtualHat(joystick_, 0, directions); }
    void move(int axis, Sint16 to) { SDL_JoystickSetVirtualAxis(joystick_, axis, to); }

private:
    SDL_Joystick* joystick_;
};

}  // namespace

TEST_CASE("Movement follows key position while shortcuts follow the letter") {
    EventQueue queue;
    Controls controls;

    push_key(SDL_SCANCODE_A, SDLK_q);  // A French keyboard exchanges A and Q.
    const auto marked_q = next<KeyDown>(queue);
    CHECK(marked_q.letter == U'q');
    CHECK(controls.feed(marked_q) == Buttons{Button::left});

    push_key(SDL_SCANCODE_Q, SDLK_a);
    CHECK(Controls{}.feed(next<KeyDown>(queue)).empty());

    push_key(SDL_SCANCODE_W, SDLK_z, KMOD_RCTRL | KMOD_NUM);
    const auto undo = next<KeyDown>(queue);
    CHECK(undo.letter == U'z');
    CHECK(undo.modifiers == Modifiers{.control = true});
    CHECK(controls.feed(undo).empty());
}

TEST_CASE("Only printable keys have a letter") {
    EventQueue queue;
    push_key(SDL_SCANCODE_LEFT, SDLK_LEFT);
    push_key(SDL_SCANCODE_RETURN, SDLK_RETURN);
    push_key(SDL_SCANCODE_SEMICOLON, U'ö');
    CHECK(next<KeyDown>(queue).letter == 0);
    CHECK(next<KeyDown>(queue).letter == 0);
    CHECK(next<KeyDown>(queue).letter == U'ö');
}

TEST_CASE("A window that lost focus holds no key") {
    Listener player;
    push_key(SDL_SCANCODE_RIGHT, SDLK_RIGHT);
    REQUIRE(player.tick() == Buttons{Button::right});
    push_key(SDL_SCANCODE_SPACE, SDLK_SPACE);
    push({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    CHECK(player.tick().empty());
}

TEST_CASE("Text, window, pointer and drop events arrive in order") {
    EventQueue queue;
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    push({.text = {.type = SDL_TEXTINPUT, .text = "é"}});
    push({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_SIZE_CHANGED}});
    push({.motion = {.type = SDL_MOUSEMOTION, .x = 3, .y = -4}});
    push({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .x = 5, .y = 6}});
    push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("café.world.json")}});
    push({.type = SDL_QUIT});

    CHECK(next<TextTyped>(queue).utf8 == "é");
    next<RedrawNeeded>(queue);
    CHECK(next<PointerMoved>(queue).position == Point{3, -4});
    const auto click = next<PointerButtonChanged>(queue);
    CHECK((click.down && click.button == PointerButton::right && click.position == Point{5, 6}));
    CHECK(path_text(next<FileDropped>(queue).path) == "café.world.json");
    next<Quit>(queue);
    CHECK_FALSE(queue.poll());
}

TEST_CASE("A pad plugged in late works, and an unplugged one holds no key") {
    Listener player;
    REQUIRE(player.tick().empty());
    for (int plugging = 0; plugging < 2; ++plugging) {
        SDL_JoystickID id = 0;
        {
            VirtualPad pad;
            id = pad.id();
            REQUIRE(player.tick().empty());
            pad.press(SDL_CONTROLLER_BUTTON_B);
            pad.move(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
            CHECK(player.tick() == Buttons{Button::left, Button::jump});
            CHECK(player.tick() == Buttons{Button::left, Button::jump});
        }
        CHECK(player.tick().empty());
        CHECK(SDL_GameControllerFromInstanceID(id) == nullptr);
    }
}

TEST_CASE("Unplugging one pad leaves the other working") {
    Listener player;
    auto first = std::make_unique<VirtualPad>();
    VirtualPad second;
    REQUIRE(player.tick().empty());
    first->press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    second.press(SDL_CONTROLLER_BUTTON_B);
    REQUIRE(player.tick() == Buttons{Button::left, Button::jump});
    first.reset();
    second.press(SDL_CONTROLLER_BUTTON_START);
    CHECK(player.tick() == Buttons{Button::jump, Button::pause});
}

TEST_CASE("A joystick that SDL does not know works through its first axes, hat and buttons") {
    Listener player;
    auto stick = std::make_unique<VirtualPad>(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 3, 10, 1);
    REQUIRE(SDL_IsGameController(SDL_NumJoysticks() - 1) == SDL_FALSE);
    REQUIRE(player.tick().empty());

    stick->move(2, SDL_JOYSTICK_AXIS_MAX);  // A throttle.
    CHECK(player.tick().empty());
    stick->move(0, SDL_JOYSTICK_AXIS_MIN);
    stick->move(1, SDL_JOYSTICK_AXIS_MAX);
    CHECK(player.tick() == Buttons{Button::left, Button::down});
    for (const int axis : {0, 1}) stick->move(axis, 0);
    stick->tilt_hat(SDL_HAT_RIGHTUP);
    CHECK(player.tick() == Buttons{Button::right, Button::up});
    stick->tilt_hat(SDL_HAT_LEFTDOWN);
    CHECK(player.tick() == Buttons{Button::left, Button::down});
    stick->tilt_hat(SDL_HAT_CENTERED);
    stick->press(0);
    stick->press(GENERATE(7, 9));
    CHECK(player.tick() == Buttons{Button::jump, Button::confirm, Button::pause});
    stick.reset();
    CHECK(player.tick().empty());
}

TEST_CASE("A one-button joystick works, and a sensor with no button is ignored") {
    Listener player;
    const int buttons = GENERATE(0, 1);
    VirtualPad stick{SDL_JOYSTICK_TYPE_UNKNOWN, 2, buttons, 0};
    REQUIRE(player.tick().empty());
    stick.move(0, SDL_JOYSTICK_AXIS_MAX);
    CHECK(player.tick() == (buttons == 1 ? Buttons{Button::right} : Buttons{}));
}

TEST_CASE("Waiting ends with the next event, or with nothing when the time is up") {
    Listener player;
    const auto pad = GENERATE(false, true) ? std::make_unique<VirtualPad>() : nullptr;
    player.tick();
    CHECK_FALSE(player.queue.wait(Seconds{-1}));
    CHECK_FALSE(player.queue.wait(Seconds{0.002}));

    const std::jthread sender{[] {
        SDL_Delay(5);
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
    }};
    const std::optional<Event> event = player.queue.wait(Seconds::max());
    CHECK((event && std::holds_alternative<Quit>(*event)));
}

TEST_CASE("A subsystem runs until its last guard is gone") {
    {
        const SdlSubsystem outer{SdlSubsystem::Kind::pads};
        { const SdlSubsystem inner{SdlSubsystem::Kind::pads}; }
        CHECK(SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0);
    }
    CHECK(SDL_WasInit(SDL_INIT_GAMECONTROLLER) == 0);
}
