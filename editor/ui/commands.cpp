#include "editor/ui/commands.hpp"

#include <inkmine/base/text.hpp>

#include <array>

namespace inkmine::editor {
namespace {

std::string key_text(const Shortcut& shortcut) {
    if (shortcut.letter != 0) {
        const bool small = shortcut.letter >= U'a' && shortcut.letter <= U'z';
        return to_utf8(std::u32string(1, small ? shortcut.letter - U'a' + U'A' : shortcut.letter));
    }
    if (shortcut.key >= Key::f1 && shortcut.key <= Key::f12) {
        return "F" + std::to_string(1 + static_cast<int>(shortcut.key) - static_cast<int>(Key::f1));
    }
    constexpr std::array<std::pair<Key, const char*>, 14> names{{{Key::escape, "Esc"},
                                                                 {Key::space, "Space"},
                                                                 {Key::enter, "Enter"},
                                                                 {Key::tab, "Tab"},
                                                                 {Key::forward_delete, "Del"},
                                                                 {Key::backspace, "Backspace"},
                                                                 {Key::left, "Left"},
                                                                 {Key::right, "Right"},
                                                                 {Key::up, "Up"},
                                                                 {Key::down, "Down"},
                                                                 {Key::home, "Home"},
                                                                 {Key::end, "End"},
                                                                 {Key::page_up, "PgUp"},
                                                                 {Key::page_down, "PgDn"}}};
    for (const auto& [key, name] : names) {
        if (key == shortcut.key) return name;
    }
    return {};
}

}  // namespace

std::string Shortcut::text() const {
    const std::string name = key_text(*this);
    return name.empty() ? name
                        : std::string{control ? "Ctrl+" : ""}.append(shift ? "Shift+" : "").append(name);
}

char32_t shortcut_letter(const Keystroke& stroke) {
    // The Greek and Hebrew layouts have a sign in Q's place.
    const bool foreign =
        stroke.letter > 0x24F || (stroke.key == Key::q && (stroke.letter == U';' || stroke.letter == U'/'));
    if (!foreign || stroke.key < Key::a || stroke.key > Key::z) return stroke.letter;
    return U'a' + static_cast<char32_t>(stroke.key) - static_cast<char32_t>(Key::a);
}

std::optional<Keystroke> sign_in(const TextTyped& typed) {
    const std::string_view text = typed.utf8;
    if (text.size() != 1 || text[0] <= ' ' || text[0] >= 'A') return {};
    return Keystroke{.letter = static_cast<char32_t>(text[0])};
}

bool Shortcut::matches(const Keystroke& stroke) const {
    const bool same_key =
        letter != 0 ? shortcut_letter(stroke) == letter : key != Key::unknown && stroke.key == key;
    const Modifiers held = stroke.modifiers;
    return same_key && (held.control || held.command) == control && held.shift == shift && !held.alt;
}

std::string Command::tip() const {
    const std::string keys = shortcut.text();
    return keys.empty() ? label : label + " (" + keys + ")";
}

}  // namespace inkmine::editor
