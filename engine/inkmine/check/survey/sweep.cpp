#include <inkmine/check/survey/sweep.hpp>
#include <inkmine/game/step.hpp>

#include <utility>

namespace inkmine::check {

namespace {

/// A guardian alone and in white, in a room of black ink.
Room room_for(const Stage& stage, int guardian) {
    const StageGuardian& entry = stage.guardians[guardian];
    Room alone{.cells = {stage.columns, stage.rows},
               .guardians = {entry.guardian},
               .tiles = {{.symbol = symbol('.'), .ink = Colour::black}}};
    for_each_field<Colour>(alone.guardians, [](Colour& colour) { colour = Colour::white; });
    if (!entry.path_can_move) return alone;
    // A trigger may send it anywhere in its range, so its path is stretched over all of that.
    const Rect range = entry.abilities.range;
    bool is_left_end = true;
    const auto stretch = [&](const Field& field, int& end) {
        if (field.axis == Axis::x) end = std::exchange(is_left_end, false) ? range.x : range.right() - 1;
    };
    std::visit([&](auto& record) { for_each_path_end(record, stretch); }, alone.guardians[0]);
    return alone;
}

/// Plays until the only guardian repeats itself, and leaves its trail in the room's bare picture. Returns
/// false if it is still doing new things after an hour and a half of play.
bool leave_trail(Game& game, const Limits& limits) {
    GameState state = new_game(game);
    state.items_left = 1;  // Or a keeper would be gone.
    Canvas picture;
    Actor mark;
    // Marks are set ever further apart, so one falls inside the cycle. Some guardians move on even ticks
    // only, and some change their picture only after hundreds.
    for (int tick = 0, next_mark = 0; tick < 1 << 16; ++tick) {
        if (tick % 256 == 0) limits.enforce();
        step_unattended(game, state, picture);
        std::swap(game.stages[0].picture, picture);
        if (tick % 2 != 0) continue;
        if (tick > 0 && state.room.actors[0] == mark) return true;
        if (tick == next_mark) {
            mark = state.room.actors[0];
            next_mark = 2 * tick + 128;
        }
    }
    return false;
}

}  // namespace

void add_sweep(CellSet& cells, const World& world, const Stage& stage, int guardian, const Limits& limits) {
    Game game{world, room_for(stage, guardian)};
    const bool repeats = leave_trail(game, limits);
    const Canvas& trail = game.stages[0].picture;
    Area{{}, stage.columns, stage.rows}.for_each([&](Cell cell) {
        if (!repeats || trail.attribute(cell.corner()).ink() == Colour::white ||
            trail.pixels().lines(cell) != 0)
            cells.add(cell);
    });
}

bool might_collect(const StageGuardian& entry) {
    bool white = false;
    for_each_field<Colour>(entry.guardian, [&](Colour colour) { white = white || colour == Colour::white; });
    return white && entry.turn == Turn::early;
}

}  // namespace inkmine::check
