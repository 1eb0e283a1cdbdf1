#pragma once
#include <inkmine/game/step.hpp>

// Showing a room on the screen, which may be smaller than it is.
namespace inkmine {

/// The part of the screen that shows the room. The status area lies below it.
inline constexpr Rect play_area{0, 0, 256, 128};

/// The room's pixel at the top left of the play area, when that is centred on the player.
[[nodiscard]] Point camera_of(const Game& game, const GameState& state);

/// A camera one tick later. It keeps level through a jump, and catches up when he lands.
[[nodiscard]] Point follow(Point camera, const Game& game, const GameState& state);

/// Whether any room is larger than the play area, so that a screen wants 1×1 cells to scroll smoothly.
[[nodiscard]] bool scrolls(const Game& game);

/// Copies what the camera sees of a room's picture to the play area. A screen with 8×8 cells scrolls by
/// cells.
void show_room(Canvas& screen, const Canvas& picture, Point camera);

/// Draws a room with each thing in its own colours. It keeps working memory.
class ClashFreePainter {
public:
    /// Paints the play area of a screen with 1×1 cells.
    void paint(Canvas& screen, const Game& game, const GameState& state, Point camera, ShowPlayer show);

private:
    void add_layer(Canvas& screen, Point camera, std::optional<Colour> ink);

    Canvas picture_, before_;
};

}  // namespace inkmine
