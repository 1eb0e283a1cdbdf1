#pragma once
#include <inkmine/platform/events.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace inkmine::editor {

/// The letter that a key counts as in a shortcut. On a layout with no Latin letters, such as the Greek, this
/// is the letter that a US keyboard has in that place.
[[nodiscard]] char32_t shortcut_letter(const Keystroke& stroke);

/// Turns a typed digit or sign into a keystroke with no modifiers. Many layouts need Shift to type "+" or
/// "0", and their shortcuts must still match.
[[nodiscard]] std::optional<Keystroke> sign_in(const TextTyped& typed);

/// Give either `letter`, which follows the keyboard's layout, or `key`, for a key that types nothing.
struct Shortcut {
    char32_t letter = 0;  ///< In lower case.
    Key key = Key::unknown;
    bool control = false, shift = false;

    /// Such as "Ctrl+Shift+S", or empty.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool matches(const Keystroke& stroke) const;
};

enum class Menu { file, recent, edit, tools, view, play, none };

/// Something the user can do, declared once for its menu entry, its shortcut and its button's tooltip.
/// Commands are declared afresh in every frame.
struct Command {
    std::string name;  ///< Such as "edit/copy". Its menu entry is marked "menu/edit/copy".
    Menu menu = Menu::none;
    std::string label;
    Shortcut shortcut;
    std::function<void()> run;  ///< Called after the frame's panels are drawn.
    bool enabled = true, checked = false;
    bool starts_group = false;  ///< Has a line above it in the menu.
    bool repeats = false;       ///< Runs again while its key is held.
    bool while_typing = false;  ///< Works even in a text field, which it leaves first.

    /// Such as "Pencil (B)".
    [[nodiscard]] std::string tip() const;
};

using Commands = std::vector<Command>;

}  // namespace inkmine::editor
