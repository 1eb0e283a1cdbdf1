#pragma once
#include <inkmine/game/game.hpp>

#include <functional>

namespace inkmine {

/// The pace of the originals, with their music on.
inline constexpr int ticks_per_second = 11;

enum class TickEvent : std::uint8_t {
    none,
    edge,    ///< The player walked into another room, or took a teleport. The picture was not drawn.
    dead,    ///< The picture shows his death. The state is already that of the next life, or `Phase::lost`.
    portal,  ///< The picture shows him leaving. The state is already in the next room.
    last_portal,  ///< A portal that wins the game.
    win,
};

[[nodiscard]] constexpr bool is_win(TickEvent event) {
    return event == TickEvent::win || event == TickEvent::last_portal;
}

/// A new game in `stage`, which is the world's first if not given, with the player at `start` or the stage's
/// own.
[[nodiscard]] GameState new_game(const Game& game, std::optional<int> stage = {},
                                 std::optional<Start> start = {});

/// Puts the player back where he came into the room, which is as it was then. It costs no life.
void return_to_entrance(const Game& game, GameState& state);

/// Advances play by one tick and draws the room in `picture`, which is resized to fit. This is the only
/// implementation of the rules. The new state depends on nothing but the game, the old state and the input,
/// on every platform, so recordings replay exactly. It allocates only to enlarge the picture.
TickEvent step(const Game& game, GameState& state, Input input, Canvas& picture);

/// As `step`, but with no player in the room: only the guardians move.
void step_unattended(const Game& game, GameState& state, Canvas& picture);

enum class ShowPlayer : bool { no, yes };

/// Draws the room as it stands, moving nothing.
void draw_room(const Game& game, const GameState& state, Canvas& picture, ShowPlayer show = ShowPlayer::yes);

enum class Drawn : std::uint8_t { room, player, thing };

/// As `draw_room`, calling `after` once the bare room, the player and each other thing has been drawn.
void draw_room_in_parts(const Game& game, const GameState& state, Canvas& picture, ShowPlayer show,
                        const std::function<void(Drawn)>& after);

}  // namespace inkmine
