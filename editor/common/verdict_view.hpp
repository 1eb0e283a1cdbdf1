#pragma once
// How the route checker's findings are shown.

#include "editor/common/room_view.hpp"
#include "editor/core/editor.hpp"

namespace inkmine::editor {

// clang-format off
inline constexpr std::array<std::string_view, 12> reach_icon{
    "....####......",
    "....####......",
    ".....##.......",
    "...######.....",
    "..#.####.#....",
    "..#.####.#...#",
    "....#..#....#.",
    "....#..#.#.#..",
    "...##..##.#...",
    "..............",
    "##############",
    "##############"};
// clang-format on

/// The commands that watch the room's route and the game's.
void add_route_commands(Editor& editor);

/// The room's verdict and the game's, as two buttons in one line. They play a route or go to a fault.
void draw_verdict_line(Editor& editor, float width);

/// A room's verdict as a round badge, marked "verdict/NUMBER/VERDICT". It is faint while it is out of date.
void draw_verdict_badge(const Editor& editor, RoomId room, ImVec2 centre, float radius);

/// Tints where the player can stand.
void draw_reach(const Editor& editor, const RoomView& view);
/// Crosses out the items and exits that the player cannot get to.
void draw_out_of_reach(const Editor& editor, const RoomView& view);

}  // namespace inkmine::editor
