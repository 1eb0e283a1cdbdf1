#include "app/menu/front_page.hpp"

#include <inkmine/display/shapes.hpp>

#include "app/menu/logo.hpp"
#include "player/storage/save_store.hpp"

namespace inkmine::menu {

using namespace player;

FrontPage::FrontPage(PageStack& stack, std::string_view ticker)
    : MenuPage{stack}, ticker_{ticker}, opened_{stack.now()} {
    set_layout({{0, 49, 106, 130}, 10});
}

void FrontPage::draw(Display& display) {
    clear_page(display);
    Canvas& canvas = display.canvas();
    draw_logo(canvas, stack().settings().reduced_flashing ? Seconds{} : stack().now());
    draw_entries(canvas);
    const Rect box = picture_box;
    draw_rect(canvas, {box.x - 1, box.y - 1, box.width + 2, box.height + 2}, {.ink = Colour::white});
    draw_picture(canvas);
    write_block(canvas, description(), {box.x, box.bottom() + 4, box.width, 28}, Colour::cyan, Align::centre);
    ticker_.draw(canvas, screen_size.height - Ticker::height, age());
}

ShelfPage::ShelfPage(PageStack& stack, std::string_view ticker, std::shared_ptr<Shelf> shelf)
    : FrontPage{stack, ticker}, shelf_{std::move(shelf)} {}

void ShelfPage::list(const std::function<void(const Tape&)>& chosen, const std::vector<Entry>& others) {
    std::vector<Entry> all;
    for (const Shelf::Slot& slot : shelf_->slots()) {
        const Colour ink = slot.tape.file() == nullptr ? Colour::white : Colour::cyan;
        all.push_back({slot.label, [chosen, tape = slot.tape] { chosen(tape); }, "", ink});
    }
    for (Entry other : others) {
        other.ink = Colour::green;
        all.push_back(std::move(other));
    }
    set_entries(std::move(all));
}

void ShelfPage::selection_changed() {
    const bool world = selected() < std::ssize(shelf_->slots());
    loading_ = world && shelf_->inlay(selected()).loading;
    description_ = world ? describe(selected()) : current().help;
    if (world) exhibit(shelf_->inlay(selected()).game);
}

std::string ShelfPage::describe(int slot) const {
    const Shelf::Inlay& inlay = shelf_->inlay(slot);
    const SaveStore saves{stack().folder(), shelf_->slots()[slot].tape.origin()};
    std::string text = inlay.facts;
    if (saves.high_score() > 0) text += "\nHigh score " + score_text(saves.high_score());
    if (saves.has_game()) text += "\nA game is saved";
    return text;
}

void ShelfPage::exhibit(const std::shared_ptr<const Game>& game) {
    if (game == exhibit_) return;
    exhibit_ = game;
    exhibited_ = stack().now();
    showcase_.reset();
    if (game) showcase_.emplace(game, stack().now());
}

void ShelfPage::advance() {
    constexpr Seconds turn{6};
    if (loading_) selection_changed();
    const bool idle = selected() >= std::ssize(shelf_->slots());
    if (idle && shelf_->sample_count() > 0 && (!exhibit_ || stack().now() - exhibited_ > turn)) {
        exhibit(shelf_->inlay(next_sample_).game);
        next_sample_ = (next_sample_ + 1) % shelf_->sample_count();
    }
    if (showcase_) showcase_->advance(stack().now());
}

void ShelfPage::draw_picture(Canvas& canvas) {
    if (showcase_) return showcase_->draw(canvas, picture_box);
    write(canvas, loading_ ? "Loading" : "This tape is chewed",
          {picture_box.x, picture_box.y + 44, picture_box.width}, loading_ ? Colour::yellow : Colour::red,
          Align::centre);
}

}  // namespace inkmine::menu
