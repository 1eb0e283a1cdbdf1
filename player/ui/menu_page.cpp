#include "player/ui/menu_page.hpp"

#include <inkmine/game/sounds.hpp>

#include <fmt/core.h>

#include <cassert>

namespace inkmine::player {
namespace {

constexpr int padding = 4;

}  // namespace

void MenuPage::press(Button button) {
    switch (button) {
        case Button::up: return move_to((selected_ + count() - 1) % count());
        case Button::down: return move_to((selected_ + 1) % count());
        case Button::left: return move_sideways(-1);
        case Button::right: return move_sideways(1);
        case Button::confirm:
            stack().sound(effect_of(Blip::choose));
            return choose(Entry{current()});  // A copy, since choosing may replace the entries.
        case Button::back: stack().sound(effect_of(Blip::back)); return go_back();
        default: return;
    }
}

void MenuPage::choose(const Entry& entry) {
    if (entry.choose) entry.choose();
}

void MenuPage::move_sideways(int way) {
    if (const auto adjust = current().adjust) {
        adjust(way);
        stack().sound(effect_of(Blip::move));
    } else if (layout_.across) {
        move_to((selected_ + count() + way) % count());
    } else if (count() > rows()) {
        move_to(std::clamp(selected_ + way * rows(), 0, count() - 1));
    }
}

void MenuPage::move_to(int index) {
    if (index == selected_) return;
    stack().sound(effect_of(Blip::move));
    select(index);
}

void MenuPage::point(Point pixel, bool clicked) {
    for (int index = first_shown_; index < std::min(count(), first_shown_ + rows()); ++index) {
        if (!place_of(index).contains(pixel)) continue;
        move_to(index);
        if (clicked) press(Button::confirm);
        return;
    }
}

std::string MenuPage::caption() const {
    const Entry& entry = current();
    return fmt::format("{}: {}{}{}", heading(), entry.label, entry.value.empty() ? "" : " ", entry.value);
}

void MenuPage::select(int index) {
    selected_ = std::clamp(index, 0, count() - 1);
    first_shown_ = std::clamp(first_shown_, selected_ - rows() + 1, selected_);
    first_shown_ = std::max(0, std::min(first_shown_, count() - rows()));
    selection_changed();
}

void MenuPage::set_entries(std::vector<Entry> entries) {
    assert(!entries.empty());
    entries_ = std::move(entries);
    select(selected_);
}

Rect MenuPage::place_of(int index) const {
    const Rect box = layout_.box;
    if (layout_.across) {
        const int width = box.width / count();
        return {box.x + index * width, box.y, width, layout_.row_height};
    }
    return {box.x, box.y + (index - first_shown_) * layout_.row_height, box.width, layout_.row_height};
}

void MenuPage::draw_entries(Canvas& canvas) const {
    for (int index = first_shown_; index < std::min(count(), first_shown_ + rows()); ++index)
        draw_entry(canvas, index);
    if (count() <= rows()) return;
    const Rect track{layout_.box.right() + 1, layout_.box.y, 2, rows() * layout_.row_height};
    const int thumb = std::max(4, track.height * rows() / count());
    fill_box(canvas, track, Colour::blue);
    fill_box(canvas,
             {track.x, track.y + (track.height - thumb) * first_shown_ / (count() - rows()), 2, thumb},
             Colour::cyan, true);
}

void MenuPage::draw_entry(Canvas& canvas, int index) const {
    const Entry& entry = entries_[index];
    const Rect place = place_of(index);
    const bool chosen = index == selected_;
    if (chosen) fill_box(canvas, place, Colour::yellow, true);
    Rect text{place.x + padding, place.y + (place.height - 7) / 2, place.width - 2 * padding + 1};
    if (!entry.value.empty()) {
        const std::string value = chosen && entry.adjust ? fmt::format("< {} >", entry.value) : entry.value;
        write(canvas, value, text, chosen ? Colour::black : Colour::cyan, Align::right);
        text.width -= proportional_font().measure(value).width + padding;
    }
    write(canvas, entry.label, text, chosen ? Colour::black : entry.ink, layout_.align);
}

}  // namespace inkmine::player
