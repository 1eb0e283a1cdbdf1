#include "player/ui/dialog.hpp"

#include <fmt/core.h>

namespace inkmine::player {

Dialog::Dialog(PageStack& stack, std::string title, std::string message, std::vector<Entry> answers)
    : MenuPage{stack}, title_{std::move(title)}, message_{std::move(message)} {
    constexpr int margin = 6, row_height = 11, tallest = 184;
    const int width = message_.empty() ? 136 : 224;
    const int list_height = row_height * static_cast<int>(answers.size());
    const int frame_height = heading_height + 2 * margin + list_height;
    const int text_height =
        std::min(block_height(message_, width - 2 * margin), tallest - frame_height - margin);
    const int height = frame_height + (message_.empty() ? 0 : text_height + margin);
    panel_ = {(screen_size.width - width) / 2, (screen_size.height - height) * 2 / 5, width, height};
    text_ = {panel_.x + margin, panel_.y + heading_height + margin, width - 2 * margin, text_height};
    set_layout({{text_.x, panel_.bottom() - margin - list_height, text_.width, list_height},
                row_height,
                Align::centre});
    set_entries(std::move(answers));
}

void Dialog::draw(Display& display) {
    dim(display);
    draw_panel(display.canvas(), panel_, title_);
    write_block(display.canvas(), message_, text_, Colour::cyan);
    draw_entries(display.canvas());
}

std::string Dialog::caption() const {
    if (message_.empty()) return MenuPage::caption();
    return fmt::format("{} ({})", MenuPage::caption(), message_.substr(0, message_.find('\n')));
}

void Dialog::choose(const Entry& entry) {
    stack().close(*this);
    MenuPage::choose(entry);
}

std::string sentence(const std::exception& error) {
    std::string text = error.what();
    return text.ends_with('.') ? text : text + '.';
}

}  // namespace inkmine::player
