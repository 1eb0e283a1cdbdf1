#pragma once
#include <inkmine/game/actor.hpp>
#include <inkmine/game/bits.hpp>
#include <inkmine/game/player.hpp>
#include <inkmine/world/world.hpp>

#include <span>

namespace inkmine {

/// A room's own triggers, and those that its fixtures work through.
inline constexpr int max_stage_triggers = max_triggers + max_fixtures;
static_assert(max_stage_triggers <= 256, "FiringOrder holds their numbers in bytes");
/// A room's guardians, and those spawned in play.
inline constexpr int max_actors = 2 * max_guardians;

/// A set of cues.
struct Cues {
    std::uint16_t bits = 0;

    [[nodiscard]] bool has(Cue cue) const { return (bits >> static_cast<int>(cue) & 1) != 0; }
    void add(Cue cue) { bits = static_cast<std::uint16_t>(bits | 1 << static_cast<int>(cue)); }

    friend bool operator==(Cues, Cues) = default;
};

/// A coin that has just been taken, on its way up.
struct Sparkle {
    static constexpr int ticks = 6;

    std::uint16_t coin = 0;  ///< In `Stage::coins`.
    std::uint16_t left = 0;  ///< Ticks still to show.

    friend bool operator==(Sparkle, Sparkle) = default;
};

/// A cell that can change in play.
struct LiveCell {
    Lines lines = 0;
    std::uint16_t tile = 0;  ///< In `Stage::tiles`.
    std::uint8_t health = 0;
    std::uint8_t wear = 0;  ///< Ticks of standing so far. A worn cell no longer animates.

    void blank_line(int line) {
        lines &= ~(Lines{0xFF} << 8 * line);
        wear = std::max<std::uint8_t>(wear, 1);
    }

    friend bool operator==(const LiveCell&, const LiveCell&) = default;
};

/// Everything that starts afresh when a room is set up.
struct RoomState {
    int stage = 0;  ///< In `Game::stages`.
    int ticks = 0;  ///< Since the set-up.
    int air = 0;    ///< Runs even where the room has no limit, because it also times some guardians.
    int items_left = 0;
    /// For each trigger: 0 until it fires, then one more than the number of its actions that are done.
    std::array<std::uint8_t, max_stage_triggers> triggers{};
    std::array<Sparkle, 4> sparkles{};
    Bits<max_live_cells> changed;  ///< Which live cells differ from the stage's.
    int actor_count = 0;
    // These two come last, so that a search can store just the part in use.
    std::array<Actor, max_actors> actors{};  ///< One for each of the stage's guardians, and then any spawned.
    std::array<LiveCell, max_live_cells> live{};  ///< Zero unless changed.

    [[nodiscard]] std::span<Actor> actors_in_use() { return std::span{actors}.first(actor_count); }
    [[nodiscard]] std::span<const Actor> actors_in_use() const {
        return std::span{actors}.first(actor_count);
    }

    friend bool operator==(const RoomState&, const RoomState&) = default;
};

enum class Phase : std::uint8_t { playing, won, lost };

/// Some of a room's triggers, in the order in which they last fired.
struct FiringOrder {
    std::array<std::uint8_t, max_stage_triggers> triggers{};
    int count = 0;

    /// Puts a trigger last.
    void add(int trigger) {
        count = static_cast<int>(std::remove(triggers.begin(), triggers.begin() + count, trigger) -
                                 triggers.begin());
        triggers[count++] = static_cast<std::uint8_t>(trigger);
    }

    friend bool operator==(const FiringOrder&, const FiringOrder&) = default;
};

/// A place that the player can be put back to. Under `Rules::safe_respawn` it also holds how the game stood
/// when he was there: see respawn.hpp.
struct Respawn {
    static constexpr int no_item = -1;

    int stage = 0;
    Player player;
    bool seeking = false;  ///< The next firm ground that he stands on will replace it.
    bool running = false;
    std::array<std::uint8_t, max_stage_triggers> triggers{};  ///< As `RoomState::triggers` were.
    FiringOrder fired;
    Bits<max_live_cells> fallen_walls;  ///< The live cells that were crumbling walls, and had gone.
    Bits<max_flags> flags;
    int last_item = no_item;  ///< The latest to be collected since.

    friend bool operator==(const Respawn&, const Respawn&) = default;
};

/// All that changes in a game: integers only, with no pointers, so a copy is a snapshot.
struct GameState {
    Player player;
    Phase phase = Phase::playing;
    bool running = false;  ///< The ending run has begun.
    bool unmoved = false;  ///< No key has been pressed in this life, so his grace has not begun to pass.
    bool waiting = false;  ///< The whole room stands still until he presses a key.
    Cues cues;             ///< What happened in the last tick.
    int lives = 1;         ///< The present one included.
    int score = 0;
    int health = 1;  ///< Touches from guardians that will end this life.
    int coins = 0;
    int clock = 0;        ///< Ticks played. A tick that crosses an edge does not count.
    int items_left = 0;   ///< In the whole world.
    int grace = 0;        ///< Ticks of safety from guardians.
    int celebration = 0;  ///< Frames still to flash for an extra life.
    // What follows comes last, so that a search can store the rest without it.
    Bits<max_flags> flags;
    /// Items from the first bit up. Coins, extra lives and other prizes from the last down.
    Bits<max_items> collected;
    RoomState room;
    // These matter only to a player who dies or starts a room again.
    Respawn respawn;                 ///< Where the next life begins.
    Respawn entrance;                ///< The first firm ground in the present room.
    FiringOrder fired;               ///< Since the room was set up.
    std::optional<Cell> checkpoint;  ///< The one last taken in the present room.

    friend bool operator==(const GameState&, const GameState&) = default;
};
static_assert(std::is_trivially_copyable_v<GameState>);

}  // namespace inkmine
