#pragma once
#include "player/ui/page_stack.hpp"
#include "player/ui/paint.hpp"

namespace inkmine::player {

/// A line of a menu.
struct Entry {
    std::string label;
    std::function<void()> choose;
    std::string help;
    Colour ink = Colour::white;
    std::string value;                ///< Shown on the right.
    std::function<void(int)> adjust;  ///< For Left and Right, given as -1 and 1.
};

/// A page with a list to choose from, by buttons or with the pointer. A list too long for its box scrolls.
class MenuPage : public Page {
public:
    using Page::Page;

    /// Back closes the page.
    void press(Button button) override;
    void point(Point pixel, bool clicked) override;
    /// The heading, and the entry that is selected.
    [[nodiscard]] std::string caption() const override;

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] int selected() const { return selected_; }
    /// Takes the nearest entry if there is no such one.
    void select(int index);

protected:
    /// Where the list goes: down a box or, as words in a row, across it.
    struct Layout {
        Rect box;
        int row_height = 11;
        Align align = Align::left;
        bool across = false;
    };

    [[nodiscard]] virtual std::string heading() const = 0;
    virtual void go_back() { stack().close(*this); }
    virtual void choose(const Entry& entry);
    /// Another entry has been selected.
    virtual void selection_changed() {}

    /// There must be at least one. The selection keeps its number.
    void set_entries(std::vector<Entry> entries);
    void set_layout(Layout layout) { layout_ = layout; }
    [[nodiscard]] const Entry& current() const { return entries_[selected_]; }
    void draw_entries(Canvas& canvas) const;

private:
    [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }
    [[nodiscard]] int rows() const {
        return layout_.across ? count() : layout_.box.height / layout_.row_height;
    }
    [[nodiscard]] Rect place_of(int index) const;
    void move_to(int index);
    void move_sideways(int way);
    void draw_entry(Canvas& canvas, int index) const;

    Layout layout_{Rect::at({}, screen_size)};
    std::vector<Entry> entries_;
    int selected_ = 0, first_shown_ = 0;
};

}  // namespace inkmine::player
