#include <inkmine/check/survey/sweep.hpp>
#include <inkmine/game/step.hpp>

namespace inkmine::check {

namespace {

/// A guardian alone and in white, in a room of black ink.
Room room_for(const Room& room, int guardian) {
    Room alone{.cells = {room.cells.width(), room.cells.height()},
               .guardians = {room.guardians[guardian]},
               .tiles = {{.symbol = symbol('.'), .ink = Colour::black}}};
    for_each_field<Colour>(alone.guardians, [](Colour& colour) { colour = Colour::white; });
    if (auto* patroller = std::get_if<Patroller>(alone.guardians.data())) {
        // It may be sent anywhere between the ends that it ever has, and a step past them.
        for_each_field<SetPatrol>(room.triggers, [&](const SetPatrol& action) {
            if (action.guardian.name != patroller->name) return;
            for (const int x :
                 {patroller->at.x, patroller->left, patroller->right, action.left.value_or(patroller->left),
                  action.right.value_or(patroller->right)}) {
                patroller->left = std::min(patroller->left, x - 2);
                patroller->right = std::max(patroller->right, x + 2);
            }
        });
    }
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

void add_sweep(CellSet& cells, const World& world, const Room& room, int guardian, const Limits& limits) {
    Game game{world, room_for(room, guardian)};
    const bool repeats = leave_trail(game, limits);
    const Canvas& trail = game.stages[0].picture;
    room.cells.area().for_each([&](Cell cell) {
        if (!repeats || trail.attribute(cell.corner()).ink() == Colour::white ||
            trail.pixels().lines(cell) != 0)
            cells.add(cell);
    });
}

bool is_early(const Guardian& guardian) {
    return std::visit([](const auto& kind) { return kind.turn == Turn::early; }, guardian);
}

bool might_collect(const Guardian& guardian) {
    bool white = false;
    for_each_field<Colour>(guardian, [&](Colour colour) { white = white || colour == Colour::white; });
    return white && is_early(guardian);
}

}  // namespace inkmine::check
