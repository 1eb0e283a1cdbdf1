#include "player/pages/options_page.hpp"

#include "player/pages/controls_page.hpp"

namespace inkmine::player {

OptionsPage::OptionsPage(PageStack& stack) : MenuPage{stack} {
    set_layout({{24, 24, 208, 130}, 13});
    list();
}

/// Alt+Enter can change a setting while this page is open, so the list is checked each frame.
void OptionsPage::advance() {
    if (listed_ != stack().settings()) list();
}

void OptionsPage::set(const Option& option, int value) {
    stack().change_settings([&](Settings& settings) { option.set(settings, value); });
    list();
}

Entry OptionsPage::entry_for(const Option& option) {
    const int value = option.get(listed_);
    const auto cycle = [this, &option, value] {
        set(option, value == option.high ? option.low : std::min(value + option.step, option.high));
    };
    const auto adjust = [this, &option, value](int way) {
        set(option,
            option.is_switch() ? 1 - value : std::clamp(value + way * option.step, option.low, option.high));
    };
    return {std::string{option.label}, cycle, std::string{option.help}, Colour::white,
            option.text(listed_),      adjust};
}

void OptionsPage::list() {
    listed_ = stack().settings();
    std::vector<Entry> list{
        {"Keys and pad", [this] { stack().open<ControlsPage>(); }, "Choose what walks, jumps and pauses."}};
    for (const Option& option : all_options()) {
        if (option.needs_window && stack().in_terminal()) continue;
        if (option.key != "full-screen" || stack().surroundings().can_fill_screen)
            list.push_back(entry_for(option));
    }
    list.push_back({"Back", [this] { go_back(); }, "Changes are kept as you make them."});
    set_entries(std::move(list));
}

void OptionsPage::draw(Display& display) {
    clear_page(display);
    Canvas& canvas = display.canvas();
    draw_heading(canvas, {0, 0, screen_size.width}, heading());
    draw_entries(canvas);
    write_block(canvas, current().help, {4, 163, 248, 18}, Colour::cyan, Align::centre);
    write_hint(canvas, stack().surroundings().touch
                           ? "Tap a line to change it, or use the buttons"
                           : "Left and Right change a value   Esc or pad B goes back");
}

}  // namespace inkmine::player
