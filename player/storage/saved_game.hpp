#pragma once
#include <inkmine/game/step.hpp>

namespace inkmine::player {

inline constexpr int saved_game_version = 2;
inline constexpr std::size_t max_saved_game_bytes = std::size_t{8} << 20;

/// A game in progress, in the terms of its world and not of the engine, so that it outlives edits to either.
/// It resumes as the next life would begin, since only that place is known to be safe in a room that has been
/// set up afresh.
struct SavedGame {
    struct RoomName {
        RoomId id{};
        std::string name;

        friend bool operator==(const RoomName&, const RoomName&) = default;
    };
    /// What has been taken from one room.
    struct Taken {
        RoomName room;
        std::vector<Cell> items, coins, lives;
        std::vector<Cell> guardians, triggers,
            portals;  ///< The prizes that have paid, as `StagePrize::where`.

        friend bool operator==(const Taken&, const Taken&) = default;
    };

    struct FiredTrigger {
        std::string digest;  ///< Of its conditions and actions.
        int actions_done = 0;

        friend bool operator==(const FiredTrigger&, const FiredTrigger&) = default;
    };
    /// A `Respawn`.
    struct Place {
        RoomName room;
        std::string
            ground;  ///< A digest of that room's floors and walls, which shows whether they have changed.
        Start start;
        bool running = false, high_jump = false;
        std::vector<FiredTrigger> fired;  ///< In order.
        std::vector<Cell> fallen_walls;
        /// What going back there does: the flags that it sets and clears, and the room's item that it puts
        /// back.
        std::vector<std::string> flags_set, flags_cleared;
        std::optional<Cell> item;

        friend bool operator==(const Place&, const Place&) = default;
    };

    Place place;
    std::optional<Place> entrance;  ///< Format 1 has none, and then the room's start serves.
    int lives = 1, health = 1, score = 0, clock = 0;
    std::vector<std::string> flags;  ///< Those that are set.
    std::vector<Taken> taken_by_room;

    /// `state` is still being played.
    [[nodiscard]] static SavedGame of(const Game& game, const GameState& state);

    /// Throws an Error with the line and the cause if the text is not a whole saved game, of this format or
    /// an earlier one.
    [[nodiscard]] static SavedGame parse(std::string_view text);
    [[nodiscard]] std::string text() const;

    /// The game again, in a world that may have been edited. Rooms are followed when they are renamed or
    /// renumbered; things that are no longer there are forgotten; and if his place is no longer safe he
    /// begins at the room's start. Throws an Error, for the player to read, if his room has gone.
    [[nodiscard]] GameState resume(const Game& game) const;

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

}  // namespace inkmine::player
