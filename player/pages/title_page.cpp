#include "player/pages/title_page.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/game/sounds.hpp>
#include <inkmine/platform/control_names.hpp>

#include "player/pages/options_page.hpp"
#include "player/pages/play_page.hpp"
#include "player/ui/dialog.hpp"
#include "player/ui/shown_name.hpp"

namespace inkmine::player {
namespace {

constexpr Rect room_box{0, 19, 256, 128};

std::string keys_hint(const Bindings& bindings) {
    const auto first_key = [&](Button button) {
        const auto found = std::ranges::find(bindings, button, &Binding::button);
        return found == bindings.end() ? "nothing" : control_label(found->control);
    };
    return fmt::format("{} and {} walk   {} jumps   Esc pauses", first_key(Button::left),
                       first_key(Button::right), first_key(Button::jump));
}

std::string story_of(const Game& game) {
    if (!trim(game.story).empty()) return game.story;
    return fmt::format("{}: {} to explore and {} to find. Mind how you go.", shown_name(game.name),
                       count_of(game.stages.size(), "room"), count_of(game.item_count, "item"));
}

}  // namespace

TitlePage::TitlePage(PageStack& stack, std::shared_ptr<const Game> game, SaveStore saves, std::string leave)
    : MenuPage{stack},
      game_{std::move(game)},
      saves_{std::move(saves)},
      leave_{std::move(leave)},
      name_{headline(shown_name(game_->name), proportional(game_->font()))},
      story_{story_of(*game_), proportional(game_->font())},
      room_preview_{game_, stack.now()},
      opened_{stack.now()} {}

void TitlePage::show() {
    if (!std::exchange(arriving_, false)) return;
    stack().speaker().play(score_of(*game_, game_->title_tune));
    high_score_ = saves_.high_score();

    std::vector<Entry> list;
    if (saves_.has_game()) list.push_back({"Continue", [this] { resume(); }});
    list.push_back({saves_.has_game() ? "New game" : "Play", [this] { begin_afresh(); }});
    list.push_back({"Options", [this] { stack().open<OptionsPage>(); }});
    list.push_back(instead_of_leaving_.value_or(Entry{leave_, [this] { go_back(); }}));
    const int width = 64 * static_cast<int>(list.size());
    set_layout({{(screen_size.width - width) / 2, 172, width, 11}, 11, Align::centre, true});
    set_entries(std::move(list));
    select(0);
}

void TitlePage::press(Button button) {
    if (button == Button::back && instead_of_leaving_) return;
    // A pad's Start starts.
    MenuPage::press(button == Button::pause ? Button::confirm : button);
}

void TitlePage::play(const GameState& start) {
    arriving_ = true;
    stack().open<PlayPage>(game_, start, PlaySetup{.saves = saves_});
}

void TitlePage::begin_afresh() {
    if (!saves_.has_game()) return play(new_game(*game_));
    stack().open<Dialog>(
        "New game", "This will replace your saved game.",
        std::vector<Entry>{{"Keep the saved game"}, {"Replace it", [this] { play(new_game(*game_)); }}});
}

void TitlePage::resume() {
    try {
        play(saves_.load_game().resume(*game_));
    } catch (const Error& error) {
        stack().sound(effect_of(Blip::refuse));
        stack().open<Dialog>("Cannot continue", sentence(error));
    }
}

void TitlePage::advance() {
    age_ = stack().now() - opened_;
    room_preview_.advance(stack().now());
}

void TitlePage::draw(Display& display) {
    clear_page(display);
    draw_loading_stripes(display.border(), age_, stack().settings());
    Canvas& canvas = display.canvas();
    constexpr std::array bands{Colour::white, Colour::yellow, Colour::yellow, Colour::red};
    draw_banded(canvas, name_, {(screen_size.width - name_.width()) / 2, 0}, bands);
    room_preview_.draw(canvas, room_box);
    story_.draw(canvas, room_box.bottom(), age_);

    const std::string best = "High score " + score_text(high_score_);
    const int best_width = proportional_font().measure(best).width;
    if (!game_->author.empty())
        write(canvas, "by " + game_->author, {2, 161, 246 - best_width}, Colour::cyan);
    write(canvas, best, {2, 161, 253}, Colour::cyan, game_->author.empty() ? Align::centre : Align::right);
    draw_entries(canvas);
    write_hint(canvas, stack().surroundings().touch ? "Tap a word, or use the buttons"
                                                    : keys_hint(stack().settings().bindings));
}

std::string TitlePage::heading() const {
    return "Title screen";
}

}  // namespace inkmine::player
