#include <inkmine/platform/terminal/key_parser.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

namespace inkmine::terminal {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t longest_sequence = 64;

Key key_after(Key first, std::size_t count) {
    return static_cast<Key>(static_cast<std::size_t>(first) + count);
}

/// The key that the kitty protocol means by a number from Unicode's private use area.
Key kitty_key(int code) {
    using enum Key;
    constexpr int first_lock = 57358, first_keypad = 57399, first_left = 57441, first_right = 57447;
    constexpr std::array locks{caps_lock, scroll_lock, num_lock, print_screen, pause};
    constexpr std::array keypad{
        keypad0, keypad1, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9,
        keypad_point, keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter, keypad_equals,
        // The comma that some layouts have in place of the point.
        keypad_point,
        // With Num Lock off: Left, Right, Up, Down, Page Up, Page Down, Home, End, Insert, Delete and Begin.
        keypad4, keypad6, keypad8, keypad2, keypad9, keypad3, keypad7, keypad1, keypad0, keypad_point,
        keypad5};
    constexpr std::array left_modifiers{left_shift, left_control, left_alt, left_command};
    constexpr std::array right_modifiers{right_shift, right_control, right_alt, right_command};

    using Run = std::pair<int, std::span<const Key>>;
    for (const auto& [first, keys] : {Run{first_lock, locks}, Run{first_keypad, keypad},
                                      Run{first_left, left_modifiers}, Run{first_right, right_modifiers}}) {
        if (code >= first && code - first < std::ssize(keys)) return keys[code - first];
    }
    return unknown;
}

/// The key of a US keyboard that types a character without Shift, or that has this number from kitty.
Key key_of(int code) {
    // In the order of Key, from Key::a. One key in the run has no character.
    constexpr std::string_view characters =
        "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\x7f\t -=[]\\\xff;'`,./";
    if (code >= 128) return kitty_key(code);
    const std::size_t place = characters.find(static_cast<char>(code));
    return place == characters.npos ? Key::unknown : key_after(Key::a, place);
}

char32_t letter_of(int code) {
    constexpr int private_use = 0xE000;  // Where the kitty protocol puts keys that type nothing.
    return code >= ' ' && code != 127 && code < private_use ? code : 0;
}

/// A key sent as one byte.
std::optional<Event> plain_key(char byte, bool alt) {
    int code = static_cast<unsigned char>(byte);
    Modifiers modifiers{.alt = alt};
    if (code == '\n') {
        code = '\r';
    } else if (code == '\b') {
        code = 127;
    } else if (code >= 'A' && code <= 'Z') {
        modifiers.shift = true;
        code += 'a' - 'A';
    } else if (code >= 1 && code <= 26 && code != '\r' && code != '\t') {
        modifiers.control = true;
        code += 'a' - 1;
    }
    if (key_of(code) == Key::unknown) return {};
    return KeyDown{{key_of(code), letter_of(code), modifiers}};
}

/// A number of a list such as "97::113;1:3", where ';' parts the fields and ':' their parts.
int number(std::string_view list, int field, int part, int otherwise) {
    const auto piece = [](std::string_view text, char separator, int index) {
        for (; index > 0; --index) {
            const std::size_t end = text.find(separator);
            text = end == text.npos ? "" : text.substr(end + 1);
        }
        return text.substr(0, text.find(separator));
    };
    const std::string_view digits = piece(piece(list, ';', field), ':', part);
    std::uint16_t value = 0;
    return std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc{} ? value
                                                                                                  : otherwise;
}

/// The key of a sequence such as "ESC [ 24 ~".
Key numbered_key(int code) {
    constexpr std::array keys{Key::unknown,        Key::home, Key::insert,
                              Key::forward_delete, Key::end,  Key::page_up,
                              Key::page_down,      Key::home, Key::end};
    constexpr std::array function_codes{11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    if (code < std::ssize(keys)) return keys[code];
    const auto* found = std::ranges::find(function_codes, code);
    return found == function_codes.end() ? kitty_key(code)
                                         : key_after(Key::f1, found - function_codes.begin());
}

/// The key of a sequence such as "ESC [ A".
Key lettered_key(char final) {
    constexpr std::string_view finals = "ABCDHFPQRSE";
    constexpr std::array keys{Key::up, Key::down, Key::right, Key::left, Key::home,   Key::end,
                              Key::f1, Key::f2,   Key::f3,    Key::f4,   Key::keypad5};
    const std::size_t place = finals.find(final);
    return place == finals.npos ? Key::unknown : keys[place];
}

std::optional<Event> key_event(std::string_view parameters, char final) {
    const int code = number(parameters, 0, 0, 0), held = number(parameters, 1, 0, 1) - 1;
    const int action = number(parameters, 1, 1, 1);
    Keystroke stroke{.modifiers = {(held & 1) != 0, (held & 4) != 0, (held & 2) != 0, (held & 8) != 0},
                     .repeat = action == 2};
    if (final == 'u') {
        // The third part says which key it is on a US keyboard, where that differs.
        stroke.key = key_of(number(parameters, 0, 2, code));
        stroke.letter = letter_of(code);
    } else {
        stroke.key = final == '~' ? numbered_key(code) : lettered_key(final);
    }
    if (stroke.key == Key::unknown) return {};
    return action == 3 ? Event{KeyUp{stroke}} : Event{KeyDown{stroke}};
}

std::optional<Event> mouse_event(std::string_view parameters, bool down) {
    constexpr int moved = 32, wheel = 64;
    const int code = number(parameters, 0, 0, 0), button = code & 3;
    const Point position{number(parameters, 1, 0, 1) - 1, number(parameters, 2, 0, 1) - 1};
    if (code >= wheel) return {};
    if ((code & moved) != 0 || button == 3) return PointerMoved{position};
    return PointerButtonChanged{position, static_cast<PointerButton>(button + 1), down};
}

}  // namespace

std::vector<Event> KeyParser::feed(std::string_view bytes) {
    std::vector<Event> events;
    const auto finish = [&](std::optional<Event> event) {
        if (event) events.push_back(std::move(*event));
        pending_.clear();
    };
    for (const char byte : bytes) {
        if (byte == escape) {
            if (pending_.size() == 1) finish(plain_key(escape, false));
            pending_ = escape;
        } else if (pending_.empty()) {
            finish(plain_key(byte, false));
        } else if (pending_.size() == 1 && byte != '[' && byte != 'O') {
            finish(plain_key(byte, true));
        } else if (pending_.size() > 1 && byte >= '@') {
            finish(control_sequence(std::string_view{pending_}.substr(2), byte));
        } else if (pending_.size() < longest_sequence) {
            pending_ += byte;
        }
    }
    return events;
}

std::vector<Event> KeyParser::give_up() {
    const bool escape_key = pending_.size() == 1;
    pending_.clear();
    if (!escape_key) return {};
    return {KeyDown{{Key::escape}}};
}

std::optional<Event> KeyParser::control_sequence(std::string_view parameters, char final) {
    if (parameters.starts_with('?')) {
        if (final == 'u') reports_releases_ = (number(parameters.substr(1), 0, 0, 0) & 2) != 0;
        return {};
    }
    if (parameters.starts_with('<')) return mouse_event(parameters.substr(1), final == 'M');
    if (final == 'O') return FocusLost{};
    return key_event(parameters, final);
}

}  // namespace inkmine::terminal
