#pragma once
#include <inkmine/display/canvas.hpp>
#include <inkmine/game/abilities.hpp>
#include <inkmine/game/stage_tiles.hpp>
#include <inkmine/game/state.hpp>

namespace inkmine {

struct StageCell {
    Traits traits;
    std::int16_t live = -1;  ///< In `Stage::live`, if the cell can change.
    std::uint16_t tile = 0;
};

struct StageItem {
    Item item;
    Rect box;
    std::array<Tint, 4> tints;  ///< Its colours through its cycle.
};

struct StageCoin {
    Cell cell;
    std::uint16_t tile = 0;
    int bit = 0;  ///< In `GameState::collected`.
};

/// Says whether something that pays points or a life will do so.
struct Prize {
    static constexpr int every_time = -1, never = -2;

    int bit = every_time;  ///< One of those, or else the bit of `GameState::collected` that says it has paid.
};

struct StageGuardian {
    Turn turn{};
    Guardian guardian;
    GuardianAbilities abilities;  ///< Its `range` allows for the triggers that move its path.
    bool path_can_move = false;
    Actor first;  ///< As the room is set up.
    Prize prize;
};

/// A guardian that carries the player.
struct StageLift {
    int actor = 0;  ///< In `RoomState::actors`.
    int width = 0;  ///< In pixels.

    /// Whether a player at `x` is above or below it, when it is at `place`.
    [[nodiscard]] bool in_line(Point place, int x) const {
        return x + Player::width + 2 > place.x && x - 2 < place.x + width;
    }
    /// Whether a player standing at `player` is on it. As on a ramp, he keeps to whole rows, and is only
    /// drawn lower.
    [[nodiscard]] bool bears(Point place, Point player) const {
        return player.y + Player::height == (place.y & ~7) && in_line(place, player.x);
    }
};

struct StageFixture {
    static constexpr int none = -1;

    Fixture fixture;
    std::optional<TeleportExit> teleport;
    int trigger = none;  ///< In `Stage::triggers`.
    int bit = none;      ///< In `GameState::collected`, for one that is used once a game.
};

struct StageTeleport {
    Point from;     ///< Where the player is when it takes him.
    int stage = 0;  ///< In `Game::stages`.
    Point to;

    /// The player as it leaves him, when he took it in the stage `origin`.
    [[nodiscard]] Player arrival(const Player& player, int origin) const {
        return {.at = to,
                .facing = player.facing,
                .can_jump_high = player.can_jump_high && origin == stage,
                .arriving = true};
    }
};

struct StagePortal {
    Portal portal;
    int to = 0;  ///< In `Game::stages`.
    bool wins = false;
    Prize air_bonus;
};

/// What play needs to know of one action.
struct StageAction {
    bool changes_cells = false;
    bool changes_room = false;  ///< As `Effects::changes_room`.
    Prize prize;                ///< It is skipped if this does not pay.
};

/// A trigger, with what its conditions and actions declare.
struct StageTrigger {
    Trigger trigger;
    Needs needs;
    Effects effects;
    std::vector<StageAction> actions;  ///< One for each of the trigger's.
    bool repeats = false;              ///< It can fire again as soon as it has finished.
    bool kept = false;  ///< If it fired before the respawn point, it has still fired after a death.
    bool opens_on_approach = false;  ///< It fires as the player comes to pass, as a door's does.
    std::optional<Cell> pad;         ///< It fires only if the player can get to the checkpoint here.
};

/// A prize that pays once a game, named so that a saved game can find it in an edited world.
struct StagePrize {
    enum class Source : std::uint8_t { guardian, trigger, portal };

    Source source{};
    Cell where;  ///< The cell that the source starts in or, for a trigger, its number and its action's.
    int bit = 0;
};

/// A room made ready for play: names are resolved to indices and the bare picture is drawn.
struct Stage {
    static constexpr int none = -1;

    struct Live {
        Cell cell;
        LiveCell initial;
        bool may_turn_deadly = false;
    };

    RoomId id{};
    std::string name;
    Colour border = Colour::black;
    Canvas picture{Size{}};
    int columns = 0, rows = 0;
    std::vector<StageCell> cells;  ///< Row by row.
    StageTiles tiles;              ///< The first is the background.
    std::vector<Live> live;
    std::vector<Cell> animated;
    Bits<256> solid_attributes;  ///< Those of walls and opaque tiles, where colour matters.
    std::optional<int> air;
    bool leads_up = false;                             ///< Climbing out of the top reaches another room.
    std::array<int, 4> exits{none, none, none, none};  ///< By Edge, in `Game::stages`.
    Start start;                                       ///< The room's own, or else somewhere to stand.
    bool has_own_start = false;
    int player_sheet = 0;
    Colour player_ink = Colour::white;
    int first_item = 0;  ///< In `GameState::collected`.
    std::vector<StageItem> items;
    std::vector<StageGuardian> guardians;
    std::vector<StageLift> lifts;
    std::vector<StageTrigger> triggers;  ///< The room's own, and then its fixtures'.
    /// What its points of no return depend on. See respawn.hpp.
    Bits<max_flags> fateful_flags;
    bool fateful_items = false;
    std::vector<StagePrize> prizes;
    std::vector<StageFixture> fixtures;
    std::vector<StageTeleport> teleports;
    std::vector<StageCoin> coins;
    int tune = none;  ///< In `Game::tunes`: the room's own, or else the world's.
    /// Whether it has any lifts, fixtures, coins or guardians to land on. A tick skips their steps if not.
    bool has_modern_things = false;
    std::vector<Strip> strips;
    std::optional<StagePortal> portal;

    [[nodiscard]] Size size() const { return {columns * 8, rows * 8}; }

    [[nodiscard]] Player player_at_start() const { return player_at(start, size()); }
    /// The player in the middle of the checkpoint or teleport whose top left cell is given.
    [[nodiscard]] Player player_on_pad(Cell cell) const { return player_at({middle_of_pad(cell)}, size()); }
    [[nodiscard]] bool contains(Cell cell) const {
        return static_cast<unsigned>(cell.column) < static_cast<unsigned>(columns) &&
               static_cast<unsigned>(cell.row) < static_cast<unsigned>(rows);
    }
    [[nodiscard]] const StageCell& at(Cell cell) const { return cells[cell.row * columns + cell.column]; }
    [[nodiscard]] bool can_change(Cell cell) const { return contains(cell) && at(cell).live >= 0; }
    /// Whether one of the `live` cells is at first a wall that crumbles.
    [[nodiscard]] bool is_crumbling_wall(int index) const {
        const Traits first = tiles[live[index].initial.tile].traits;
        return first.has(Trait::wall) && first.has(Trait::crumbling);
    }
    /// A tile's place in `tiles`, or their number if it is not among them.
    [[nodiscard]] std::uint16_t tile_index(TileSymbol symbol) const {
        const auto all = tiles.all();
        return static_cast<std::uint16_t>(std::ranges::find(all, symbol, &StageTile::symbol) - all.begin());
    }
    [[nodiscard]] int exit(Edge edge) const { return exits[static_cast<int>(edge)]; }
    [[nodiscard]] bool has_exit(Edge edge) const { return exit(edge) != none; }
    /// The teleport that the player's next tick will take him by, or null.
    [[nodiscard]] const StageTeleport* teleport_under(const Player& player) const {
        if (teleports.empty() || player.arriving || !player.moving || player.motion != Motion::ground ||
            player.holding())
            return nullptr;
        const auto found = std::ranges::find(teleports, player.at, &StageTeleport::from);
        return found == teleports.end() ? nullptr : &*found;
    }
    /// Lets teleports take the player again, if he has moved clear of them.
    void end_arrival(Player& player) const {
        player.arriving =
            player.arriving && std::ranges::any_of(teleports, [&](const StageTeleport& teleport) {
                return std::abs(teleport.from.x - player.at.x) < 12 && teleport.from.y == player.at.y;
            });
    }
    /// Whether any of its triggers passes a test.
    [[nodiscard]] bool any_trigger(auto&& test) const { return std::ranges::any_of(triggers, test); }
    /// The tile that a change leaves, in `tiles`.
    [[nodiscard]] int tile_left_by(const CellChange& change) const {
        return change.tile ? tile_index(*change.tile) : 0;
    }

    // A stage is also a Terrain: the room before anything has changed, and without its lifts.
    [[nodiscard]] Traits traits(Cell cell) const {
        return contains(cell) ? at(cell).traits : Traits{Trait::empty};
    }
    [[nodiscard]] bool has(Trait trait, Cell cell) const { return traits(cell).has(trait); }
    [[nodiscard]] static bool has_lift_under(Point /*at*/) { return false; }
    [[nodiscard]] static bool lift_breaks_fall(Point /*at*/) { return false; }
};

[[nodiscard]] int items_left_in(const Stage& stage, const GameState& state);

/// Whether a conveyor is underfoot, before anything has changed.
[[nodiscard]] bool on_conveyor(const Stage& stage, const Player& player);

/// Where the player would stand if he were dropped with his middle at a pixel: on the first support at or
/// below it or, with none, just there.
[[nodiscard]] Start start_near(const Stage& stage, Point pixel);

/// A stage as play has left it.
class LiveTerrain {
public:
    LiveTerrain(const Stage& stage, const RoomState& room)
        : stage_{stage},
          room_{room},
          cells_{stage.cells.data()},
          columns_(stage.columns),
          rows_(stage.rows) {}

    [[nodiscard]] Size size() const { return stage_.size(); }
    [[nodiscard]] bool has_exit(Edge edge) const { return stage_.has_exit(edge); }
    [[nodiscard]] Traits traits(Cell cell) const {
        const unsigned column = cell.column, row = cell.row;
        if (column >= columns_ || row >= rows_) [[unlikely]]
            return {Trait::empty};
        const StageCell& fixed = cells_[row * columns_ + column];
        if (fixed.live < 0 || !room_.changed.test(fixed.live)) [[likely]]
            return fixed.traits;
        return stage_.tiles[room_.live[fixed.live].tile].traits;
    }
    [[nodiscard]] bool has(Trait trait, Cell cell) const { return traits(cell).has(trait); }
    /// The lift that a player at `at` would stand on, or null.
    [[nodiscard]] const Actor* lift_under(Point at) const {
        for (const StageLift& lift : stage_.lifts) {
            if (lift.bears(room_.actors[lift.actor].at, at)) return &room_.actors[lift.actor];
        }
        return nullptr;
    }
    [[nodiscard]] bool has_lift_under(Point at) const { return lift_under(at) != nullptr; }
    [[nodiscard]] bool lift_breaks_fall(Point at) const {
        return std::ranges::any_of(stage_.lifts, [&](const StageLift& lift) {
            const Actor& actor = room_.actors[lift.actor];
            return actor.breaks_fall && lift.bears(actor.at, at);
        });
    }

    /// The top left corner of the player's body as it is drawn. On a ramp or a lift that is lower than he is.
    [[nodiscard]] Point drawn_at(const Player& player) const {
        if (player.motion != Motion::ground) return player.at;
        const Cell foot = player.feet().cell;
        const Traits left = traits(foot), right = traits(foot + Cell{1, 0});
        int sink = 0;
        if (const Actor* lift = lift_under(player.at); lift != nullptr && (left & right).has(Trait::empty)) {
            sink = lift->at.y & 7;
        } else if (left.has(Trait::ramp_left)) {
            sink = player.at.x & 7;
        } else if (right.has(Trait::ramp_right)) {
            sink = 6 - (player.at.x & 7);
        }
        return player.at + Point{0, sink};
    }

private:
    const Stage& stage_;
    const RoomState& room_;
    // Copied, so that they stay in registers while the picture is written to.
    const StageCell* cells_;
    unsigned columns_, rows_;
};

}  // namespace inkmine
