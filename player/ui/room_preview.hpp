#pragma once
#include <inkmine/game/step.hpp>
#include <inkmine/platform/clock.hpp>

#include <memory>

namespace inkmine::player {

/// A game's title room, with its guardians moving and no player.
class RoomPreview {
public:
    RoomPreview(std::shared_ptr<const Game> game, Seconds now);

    void advance(Seconds now);
    /// Shows as much of the room as fits in `box`, and drifts to and fro over the rest.
    void draw(Canvas& canvas, Rect box) const;

private:
    std::shared_ptr<const Game> game_;
    GameState state_;
    Canvas picture_;
    TickClock clock_;
    Seconds began_, age_{};
};

}  // namespace inkmine::player
