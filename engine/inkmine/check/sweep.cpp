#include <inkmine/check/sweep.hpp>
#include <inkmine/game/step.hpp>

namespace inkmine::check {

void add_sweep(CellSet& cells, const World& world, const Room& room, int guardian) {
    // The guardian alone and in white, in a room of black ink, played until it repeats itself.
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
    const Game game{world, alone};
    GameState state = new_game(game);
    state.items_left = 1;  // Or a keeper would be gone.

    Canvas picture;
    Actor mark;
    // Marks are set ever further apart, so one falls inside the cycle. Some guardians move on even ticks
    // only, and some change their picture only after hundreds.
    for (int tick = 0, next_mark = 0; tick < 1 << 16; ++tick) {
        step_unattended(game, state, picture);
        room.cells.area().for_each([&](Cell cell) {
            if (picture.attribute(cell.corner()).ink() == Colour::white || picture.pixels().lines(cell) != 0)
                cells.add(cell);
        });
        if (tick % 2 != 0) continue;
        if (tick > 0 && state.room.actors[0] == mark) return;
        if (tick == next_mark) {
            mark = state.room.actors[0];
            next_mark = 2 * tick + 128;
        }
    }
    room.cells.area().for_each([&](Cell cell) { cells.add(cell); });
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
