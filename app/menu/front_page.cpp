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

WorldListPage::WorldListPage(PageStack& stack, std::string_view ticker, std::shared_ptr<WorldList> worlds)
    : FrontPage{stack, ticker}, worlds_{std::move(worlds)} {}

void WorldListPage::list(const std::function<void(const WorldSource&)>& chosen,
                         const std::vector<Entry>& others) {
    std::vector<Entry> all;
    for (const WorldList::Item& item : worlds_->items()) {
        const Colour ink = item.source.file() == nullptr ? Colour::white : Colour::cyan;
        all.push_back({item.label, [chosen, source = item.source] { chosen(source); }, "", ink});
    }
    for (Entry other : others) {
        other.ink = Colour::green;
        all.push_back(std::move(other));
    }
    set_entries(std::move(all));
}

void WorldListPage::selection_changed() {
    const bool world = selected() < std::ssize(worlds_->items());
    loading_ = world && worlds_->summary(selected()).loading;
    description_ = world ? describe(selected()) : current().help;
    if (world) preview(worlds_->summary(selected()).game);
}

std::string WorldListPage::describe(int index) const {
    const WorldList::Summary& summary = worlds_->summary(index);
    const SaveStore saves{stack().storage(), worlds_->items()[index].source.origin()};
    std::string text = summary.facts;
    if (saves.high_score() > 0) text += "\nHigh score " + score_text(saves.high_score());
    if (saves.has_game()) text += "\nA game is saved";
    return text;
}

void WorldListPage::preview(const std::shared_ptr<const Game>& game) {
    if (game == previewed_) return;
    previewed_ = game;
    previewed_since_ = stack().now();
    room_preview_.reset();
    if (game) room_preview_.emplace(game, stack().now());
}

void WorldListPage::advance() {
    constexpr Seconds turn{6};
    if (loading_) selection_changed();
    const bool idle = selected() >= std::ssize(worlds_->items());
    if (idle && worlds_->sample_count() > 0 && (!previewed_ || stack().now() - previewed_since_ > turn)) {
        preview(worlds_->summary(next_sample_).game);
        next_sample_ = (next_sample_ + 1) % worlds_->sample_count();
    }
    if (room_preview_) room_preview_->advance(stack().now());
}

void WorldListPage::draw_picture(Canvas& canvas) {
    if (room_preview_) return room_preview_->draw(canvas, picture_box);
    write(canvas, loading_ ? "Loading" : "This tape is chewed",
          {picture_box.x, picture_box.y + 44, picture_box.width}, loading_ ? Colour::yellow : Colour::red,
          Align::centre);
}

}  // namespace inkmine::menu
