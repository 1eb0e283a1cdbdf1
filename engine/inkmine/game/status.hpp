#pragma once
#include <inkmine/game/game.hpp>

namespace inkmine {

/// The part of the screen that shows the room. The status area lies below it.
inline constexpr Rect play_area{0, 0, 256, 128};

/// Draws the bottom eight rows of the screen, in the style of the game's rules. Allocates nothing.
void draw_status(const Game& game, const GameState& state, int high_score, Canvas& screen);

/// Prints a line in the middle of a row of the screen.
void print_centred(Canvas& screen, std::string_view text, int row, const Pen& pen, const Font& font);

}  // namespace inkmine
