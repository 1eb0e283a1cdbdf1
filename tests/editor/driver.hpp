#pragma once
#include <inkmine/display/image.hpp>

#include "editor/shell.hpp"
#include "support/folders.hpp"

namespace inkmine::test {

/// Runs the real editor in a hidden window, and works it as a person would, with SDL events. Time is counted
/// in frames. A name is one given to a widget; using one that is not on the screen throws.
class Driver {
public:
    /// The settings folder is a scratch one unless the options name another. The route checker, which runs in
    /// real time, is off until a test turns it on.
    explicit Driver(World world, const std::filesystem::path& path = {},
                    const editor::ShellOptions& options = {});

    [[nodiscard]] editor::Shell& shell() { return shell_; }
    [[nodiscard]] editor::Editor& editor() { return shell_.editor(); }
    [[nodiscard]] const editor::Document& document() { return editor().document(); }
    [[nodiscard]] const World& world() { return editor().world(); }
    [[nodiscard]] const Room& room() { return editor().room(); }

    /// Draws frames, a sixtieth of a second apart, until the input is used up and the layout is still.
    void settle();
    /// Lets time pass, drawing the frames that the editor asks for. Returns how many it did.
    int wait(Seconds duration);

    [[nodiscard]] bool shows(std::string_view name) const;
    [[nodiscard]] Rect box(std::string_view name) const;
    /// The middle of a widget, after scrolling it into view if it is in a side panel.
    [[nodiscard]] Point middle(std::string_view name);
    /// The middle of a cell of the room, which is marked "room".
    [[nodiscard]] Point at(Cell cell);

    void move(Point to);
    void press(PointerButton button = PointerButton::left, bool down = true);
    void release(PointerButton button = PointerButton::left) { press(button, false); }
    void click(Point point, PointerButton button = PointerButton::left);
    void click(std::string_view name, PointerButton button = PointerButton::left) {
        click(middle(name), button);
    }
    void double_click(Point point);
    void drag(Point from, Point to, PointerButton button = PointerButton::left);
    void wheel(int notches_up);
    /// Chooses the command "edit/copy", say, from the menu "Edit".
    void menu(std::string_view title, std::string_view command);

    /// Holds or releases a key, which types its US letter unless `letter` says otherwise.
    void hold(Key key, bool down = true, Modifiers modifiers = {}, char32_t letter = 0);
    void tap(Key key, Modifiers modifiers = {}, char32_t letter = 0);
    void control(Key key) { tap(key, {.control = true}); }
    void type(std::string_view text);
    /// Replaces the contents of a text or number field, and presses Enter.
    void enter(std::string_view name, std::string_view text);

    void drop(const std::filesystem::path& file);
    void close_window();

    [[nodiscard]] Image screenshot();

private:
    void frame();

    ScratchFolder settings_;
    editor::Shell shell_;
    Seconds now_{};
    Point pointer_;
};

}  // namespace inkmine::test
