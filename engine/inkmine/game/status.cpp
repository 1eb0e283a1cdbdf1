#include <inkmine/game/status.hpp>
#include <inkmine/game/step.hpp>

#include <fmt/format.h>

namespace inkmine {
namespace {

constexpr Attribute plain(Colour ink) {
    return Attribute::of(ink, Colour::black);
}

constexpr Attribute bright(Colour ink, Colour paper = Colour::black) {
    return Attribute::of(ink, paper, true);
}

class StatusArea {
public:
    StatusArea(const Game& game, const GameState& state, Canvas& screen)
        : game_{game}, state_{state}, stage_{game.stage(state)}, screen_{screen} {
        for (int column = 0; column < 32; ++column) {
            for (int row = 16; row < 24; ++row) screen_.pixels().set_lines({column, row}, 0);
        }
        colour({{0, 16}, 32, 8}, Canvas::white_on_black);
    }

    void draw_modern() {
        const Colour bar = stage_.border == Colour::black ? Colour::blue : stage_.border;
        draw_name(bright(bar < Colour::green ? Colour::white : Colour::black, bar));
        if (stage_.air) {
            print({1, 18}, Colour::cyan, "Air");
            const Area gauge{{7, 18}, 24, 1};
            const bool low = state_.room.air < 10 * ticks_per_second;
            colour(gauge, bright(low ? Colour::red : Colour::green));
            draw_bar(gauge.cell,
                     (gauge.box().width * state_.room.air + *stage_.air - 1) / std::max(1, *stage_.air));
        }
        const bool shows_items = game_.item_count > 0 || game_.coin_count == 0;
        if (shows_items)
            print_count({1, 19}, "Items", game_.item_count - state_.items_left, game_.item_count);
        if (game_.coin_count > 0)
            print_count(shows_items ? Cell{19, 20} : Cell{1, 19}, "Coins", state_.coins, game_.coin_count);
        print({19, 19}, Colour::cyan, "Score");
        print({25, 19}, Colour::white, "{:06}", state_.score % 1'000'000);

        constexpr int most_drawn = 8;
        const int spare = state_.lives - 1;
        for (int life = 0; life < (spare > most_drawn ? 1 : spare); ++life) {
            draw_life(1 + 2 * life, bright(colour_number(6 - life % 4)));
        }
        if (spare > most_drawn) print({3, 22}, Colour::white, "x{}", spare);
        draw_belongings({19, 22}, {19, 23});
    }

    void draw_score(int high_score) {
        draw_name(Attribute::of(Colour::black, Colour::yellow));
        colour({{0, 17}, 10, 1}, bright(Colour::white, Colour::red));
        colour({{10, 17}, 22, 1}, bright(Colour::white, Colour::green));
        print({0, 17}, {}, "AIR");
        if (stage_.air) draw_bar({4, 17}, state_.room.air / 8);
        colour({{0, 18}, 32, 3}, bright(Colour::yellow));
        print({0, 19}, {}, "High Score {:06}   Score {:06}", high_score % 1'000'000,
              state_.score % 1'000'000);
        colour({{0, 21}, 32, 2}, bright(Colour::cyan));
        for (int life = 0; life < std::min(state_.lives - 1, 16); ++life)
            draw_life(2 * life, bright(Colour::cyan));
        draw_belongings({0, 23}, {11, 23});
    }

    void draw_clock() {
        draw_name(bright(Colour::yellow));
        for (int column = 0; column < 32; ++column) {
            const int ink = std::min({column + 1, 7, 32 - column});
            colour({{column, 19}}, plain(colour_number(ink)));
        }
        const int minutes = 7 * 60 + state_.clock / 256, hour = minutes / 60 % 24;
        print({0, 19}, {}, "Items collected {:03} Time {:2}:{:02}{}m",
              (game_.item_count - state_.items_left) % 1000, (hour + 11) % 12 + 1, minutes % 60,
              hour < 12 ? 'a' : 'p');
        constexpr std::array colours{bright(Colour::cyan), plain(Colour::yellow), plain(Colour::green),
                                     bright(Colour::blue), plain(Colour::cyan),   bright(Colour::magenta),
                                     bright(Colour::green)};
        for (int life = 0; life < std::min(state_.lives - 1, 16); ++life)
            draw_life(2 * life, colours[life % colours.size()]);
        draw_belongings({0, 23}, {11, 23});
    }

private:
    void print_count(Cell cell, std::string_view what, int taken, int total) {
        print(cell, Colour::cyan, "{}", what);
        print(cell + Cell{6, 0}, Colour::white, "{}/{}", taken, total);
    }

    /// In a room that only a portal leads out of, the keys of earlier rooms are left behind.
    [[nodiscard]] bool matters_here(const FlagRef& flag) const {
        bool matters = !stage_.portal || std::ranges::count(stage_.exits, Stage::none) < 4;
        for (const StageTrigger& entry : stage_.triggers) {
            for_each_field<FlagRef>(
                entry.trigger, [&](const FlagRef& other) { matters = matters || other.index == flag.index; });
        }
        return matters;
    }

    /// His health and the high jump in one row of cells, and his keys in another.
    void draw_belongings(Cell health, Cell keys) {
        constexpr Lines heart = 0x0010387CFEFEFE6C, lost_heart = 0x001028448282926C,
                        spring = 0x007E0C307E0C307E;
        const auto add = [&](Lines lines, Colour ink) {
            screen_.pixels().set_lines(health, lines);
            colour({health}, bright(ink));
            ++health.column;
        };
        for (int point = 0; point < game_.health && game_.health > 1; ++point)
            add(point < state_.health ? heart : lost_heart, Colour::red);
        if (game_.health > 1) ++health.column;
        if (state_.player.can_jump_high) add(spring, Colour::green);

        for (const CarriedThing& key : game_.carried) {
            if (!state_.flags.test(key.flag.index) || !matters_here(key.flag) || keys.column == 32) continue;
            colour({keys}, bright(key.ink == Colour::black ? Colour::white : key.ink));
            blit(screen_.pixels(), keys.box(), game_.sheets[key.sheet].frame(0), keys.corner());
            ++keys.column;
        }
    }

    void draw_bar(Cell start, int length) {
        const Point corner = start.corner();
        for (int x = corner.x; x < std::min(corner.x + length, screen_.size().width); ++x) {
            for (int line = 2; line <= 5; ++line) screen_.pixels().set_pixel({x, corner.y + line});
        }
    }

    void colour(Area area, Attribute attribute) { screen_.colour(area.box(), Tint::all(attribute)); }

    template <class... Args>
    void print(Cell cell, std::optional<Colour> ink, fmt::format_string<Args...> format, Args&&... args) {
        std::array<char, 32> text{};
        const char* end = fmt::format_to_n(text.data(), text.size(), format, std::forward<Args>(args)...).out;
        const Pen pen{.ink = ink, .bright = ink ? std::optional{true} : std::nullopt};
        screen_.print({text.data(), end}, cell.corner(), pen, game_.font());
    }

    void draw_name(Attribute attribute) {
        colour({{0, 16}, 32, 1}, attribute);
        print_centred(screen_, stage_.name, 16, {}, game_.font());
    }

    /// A spare life, walking on the spot.
    void draw_life(int column, Attribute attribute) {
        const Point at = Cell{column, 21}.corner() + Point{2 * FrameRange{4}.frame_at(state_.clock, 4), 0};
        const Placed life = game_.sheets[game_.player_sheet].as_player(at, Facing::right);
        const Area area{{column, 21}, 2, 2};
        colour(area, attribute);
        blit(screen_.pixels(), intersection(area.box(), screen_.bounds()), *life.sprite, life.at);
    }

    const Game& game_;
    const GameState& state_;
    const Stage& stage_;
    Canvas& screen_;
};

}  // namespace

void draw_status(const Game& game, const GameState& state, int high_score, Canvas& screen) {
    StatusArea area{game, state, screen};
    switch (game.rules.status) {
        case StatusStyle::modern: return area.draw_modern();
        case StatusStyle::score: return area.draw_score(high_score);
        case StatusStyle::clock: return area.draw_clock();
    }
}

void print_centred(Canvas& screen, std::string_view text, int row, const Pen& pen, const Font& font) {
    text = text.substr(0, text.find('\n'));
    const int x = std::max(0, (screen.size().width - font.measure(text).width) / 2);
    screen.print(text, {x, row * 8}, pen, font);
}

}  // namespace inkmine
