#pragma once
#include <inkmine/display/font.hpp>
#include <inkmine/game/sheet.hpp>
#include <inkmine/game/stage.hpp>

namespace inkmine {

/// Something that the status area shows while a flag is set, such as a key.
struct CarriedThing {
    FlagRef flag;
    int sheet = 0;
    Colour ink = Colour::white;
};

/// A world made ready for play. It never changes, and keeps no reference to the world, so threads can share
/// it. Any world will do: whatever is missing is shown as a crossed box or left out.
struct Game {
    explicit Game(const World& world);
    /// Only one room, with no exits. This takes the same time however large the world is.
    Game(const World& world, const Room& only);

    std::string name, author, story, ending;
    Rules rules;
    int lives = 1, health = 1;
    Colour player_ink = Colour::white;
    std::optional<Font> own_font;
    std::vector<Sheet> sheets;
    std::vector<Stage> stages;  ///< In order of number; at least one.
    int player_sheet = 0;
    int first_stage = 0, title_stage = 0;
    int item_count = 0, coin_count = 0;
    std::vector<CarriedThing> carried;    ///< At most one for each flag.
    std::vector<std::string> flag_names;  ///< By their place in `GameState::flags`.
    std::vector<Tune> tunes;
    int title_tune = Stage::none, ending_tune = Stage::none;  ///< In `tunes`.
    bool last_item_wins = false;

    [[nodiscard]] const Font& font() const { return own_font ? *own_font : Font::spectrum(); }
    /// The stage made from a room, or `Stage::none`.
    [[nodiscard]] int stage_of(RoomId id) const;
    [[nodiscard]] const Stage& stage(const GameState& state) const { return stages[state.room.stage]; }
};

/// How long guardians cannot hurt the player after one has taken health.
inline constexpr int recovery_ticks = 33;
/// He blinks meanwhile, once in this many ticks of the clock.
inline constexpr int blink_ticks = 4;

/// The player's colour, which blinks while guardians cannot hurt him.
[[nodiscard]] inline Colour player_ink(const Game& game, const GameState& state) {
    const bool blinking = state.grace > 0 && (state.clock & (blink_ticks / 2)) != 0;
    const Colour ink = game.stage(state).player_ink;
    return blinking ? colour_number(static_cast<int>(ink) ^ 2) : ink;
}

}  // namespace inkmine
