#include "player/pages/result_page.hpp"

#include <inkmine/display/scopes.hpp>
#include <inkmine/display/shapes.hpp>
#include <inkmine/game/sounds.hpp>

#include "player/ui/shown_name.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace inkmine::player {
namespace {

constexpr int ground = 72;
constexpr Rect sky{0, 0, 256, ground}, words_box{8, 82, 240, 58};

/// A number below `limit` that seems random, and is always the same for one seed.
int scatter(int seed, int limit) {
    auto bits = static_cast<std::uint32_t>(seed + 1) * 2654435761U;
    bits = (bits ^ bits >> 15) * 2246822519U;
    return static_cast<int>((bits ^ bits >> 13) % static_cast<std::uint32_t>(limit));
}

void draw_fireworks(Canvas& canvas, double seconds) {
    constexpr int at_once = 5, sparks = 16;
    constexpr double gap = 0.35;
    const int newest = static_cast<int>(seconds / gap) + at_once;
    for (int burst = newest - at_once + 1; burst <= newest; ++burst) {
        const double age = seconds - (burst - at_once) * gap;
        const Point centre{16 + scatter(burst, 224), 12 + scatter(burst + 999, 30)};
        const Pen pen{.ink = colour_number(2 + burst % 5), .bright = age < 1.2};
        for (int spark = 0; spark < sparks; ++spark) {
            const double angle = 2 * std::numbers::pi * spark / sparks;
            const auto place = [&](double time) {
                const double radius = 26 * (1 - std::exp(-2.5 * time));
                return centre +
                       Point{static_cast<int>(std::lround(radius * std::cos(angle))),
                             static_cast<int>(std::lround(radius * std::sin(angle) + 5 * time * time))};
            };
            draw_line(canvas, place(std::max(0.0, age - 0.15)), place(age), pen);
        }
    }
}

void draw_rain(Canvas& canvas, double seconds) {
    for (int drop = 0; drop < 70; ++drop) {
        const int fallen =
            static_cast<int>(std::fmod(seconds * (70 + drop % 5 * 12) + scatter(drop, 90), 90));
        const Point at{scatter(drop + 500, 280) - fallen / 4, fallen - 8};
        draw_line(canvas, at, at + Point{-1, 4},
                  {.ink = drop % 4 == 0 ? Colour::cyan : Colour::blue, .bright = true});
    }
}

std::string words_for(const Game& game, const Result& result) {
    if (!result.won)
        return fmt::format("Your luck ran out in\n{}", shown_name(game.stage(result.state).name));
    if (!trim(game.ending).empty()) return game.ending;
    return fmt::format("You have finished {}. Well played!", shown_name(game.name));
}

}  // namespace

ResultPage::ResultPage(PageStack& stack, std::shared_ptr<const Game> game, const Result& result,
                       std::vector<Entry> answers)
    : MenuPage{stack},
      game_{std::move(game)},
      result_{result},
      headline_{headline(heading())},
      words_{words_for(*game_, result)},
      opened_{stack.now()} {
    const int width = 100 * static_cast<int>(answers.size());
    set_layout({{(screen_size.width - width) / 2, 178, width, 11}, 11, Align::centre, true});
    set_entries(std::move(answers));
    if (result.won) stack.speaker().play(score_of(*game_, game_->ending_tune), Looping::once);
}

void ResultPage::press(Button button) {
    if (age_ >= input_delay) MenuPage::press(button);
}

void ResultPage::choose(const Entry& entry) {
    stack().close(*this);
    MenuPage::choose(entry);
}

void ResultPage::advance() {
    age_ = stack().now() - opened_;
}

void ResultPage::draw(Display& display) {
    clear_page(display);
    Canvas& canvas = display.canvas();
    {
        const ClipScope scope{canvas, sky};
        // With reduced flashing, the fireworks and the rain stand still.
        const double seconds = stack().settings().reduced_flashing ? 0.3 : age_.count();
        result_.won ? draw_fireworks(canvas, seconds) : draw_rain(canvas, seconds);
    }
    constexpr std::array cheer{Colour::white, Colour::yellow, Colour::yellow, Colour::green};
    constexpr std::array gloom{Colour::white, Colour::magenta, Colour::red, Colour::red};
    const double fall = std::max(0.0, 1 - age_ / input_delay);
    const int top = 16 - static_cast<int>(36 * fall * fall * std::abs(std::cos(7 * (1 - fall))));
    draw_banded(canvas, headline_, {(screen_size.width - headline_.width()) / 2, top},
                result_.won ? cheer : gloom);
    draw_hero(canvas);
    draw_words(canvas);
    draw_figures(canvas);
    if (age_ >= input_delay) draw_entries(canvas);
}

/// A winner jumps for joy. A loser paces up and down.
void ResultPage::draw_hero(Canvas& canvas) const {
    const Colour turf = result_.won ? Colour::green : Colour::blue;
    fill_box(canvas, {0, ground, screen_size.width, 2}, turf, true);
    canvas.fill({0, ground + 2, screen_size.width, 3}, {.ink = turf, .pattern = shades[32]});

    constexpr int pace = 24;
    const int steps = (static_cast<int>(age_.count() * ticks_per_second) + pace / 2) % (2 * pace);
    const int lift = result_.won ? static_cast<int>(16 * std::abs(std::sin(age_.count() * 3.5))) : 0;
    const Point at{100 + 2 * (steps < pace ? steps : 2 * pace - steps), ground - 16 - lift};
    const Placed hero =
        game_->sheets[game_->player_sheet].as_player(at, steps < pace ? Facing::right : Facing::left);
    canvas.draw(
        *hero.sprite, hero.at,
        Pen{.ink = game_->player_ink <= Colour::blue ? Colour::white : game_->player_ink, .bright = true});
}

/// Words too long for their box roll up through it.
void ResultPage::draw_words(Canvas& canvas) const {
    constexpr double pixels_a_second = 7;
    constexpr int wait = 28;
    const int height = block_height(words_, words_box.width), spare = words_box.height - height;
    const int rolled =
        spare >= 0 ? 0 : static_cast<int>(std::fmod(age_.count() * pixels_a_second, 2 * wait - spare));
    const int top = spare >= 0 ? spare / 2 : -std::clamp(rolled - wait, 0, -spare);
    const ClipScope scope{canvas, words_box};
    write_block(canvas, words_, {words_box.x, words_box.y + top, words_box.width, height}, Colour::white,
                Align::centre);
}

void ResultPage::draw_figures(Canvas& canvas) const {
    const GameState& state = result_.state;
    const int items =
        result_.won && game_->rules.rooms_restart ? game_->item_count : game_->item_count - state.items_left;
    std::string figures = fmt::format("Score {}", score_text(state.score));
    if (game_->item_count > 0) figures += fmt::format("    Items {}/{}", items, game_->item_count);
    if (game_->coin_count > 0) figures += fmt::format("    Coins {}", state.coins);
    write(canvas, figures, {0, 149, screen_size.width}, Colour::cyan, Align::centre);
    if (!result_.high_score) return;
    const bool best = state.score > *result_.high_score;
    write(canvas, best ? "A new high score!" : "High score " + score_text(*result_.high_score),
          {0, 161, screen_size.width}, best ? Colour::yellow : Colour::cyan, Align::centre);
}

}  // namespace inkmine::player
