#pragma once
#include <inkmine/game/view.hpp>

namespace inkmine {

/// Draws the bottom eight rows of the screen, in the style of the game's rules. Allocates nothing.
void draw_status(const Game& game, const GameState& state, int high_score, Canvas& screen);

/// Prints a line in the middle of a row of the screen.
void print_centred(Canvas& screen, std::string_view text, int row, const Pen& pen, const Font& font);

}  // namespace inkmine
