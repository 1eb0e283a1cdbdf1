#pragma once
#include <inkmine/display/canvas.hpp>
#include <inkmine/display/font.hpp>
#include <inkmine/game/sheet.hpp>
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

struct StageFixture {
    static constexpr int none = -1;

    Fixture fixture;
    int trigger = none;  ///< In `Stage::triggers`.
    int bit = none;      ///< In `GameState::collected`, for an extra life.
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

/// What the rules make of one trigger, beyond its conditions and actions.
struct TriggerRole {
    bool repeats = false;     ///< It can fire again as soon as it has finished.
    bool kept = false;        ///< If it fired before the respawn point, it has still fired after a death.
    std::optional<Cell> pad;  ///< It fires only if the player can get to the checkpoint here.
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
    std::vector<Guardian> guardians;
    std::vector<int> lifts;          ///< In `guardians`.
    std::vector<Trigger> triggers;   ///< The room's own, and then its fixtures'.
    std::vector<TriggerRole> roles;  ///< One for each of those.
    /// What its points of no return depend on. See respawn.hpp.
    Bits<max_flags> fateful_flags;
    bool fateful_items = false;
    std::vector<StagePrize> prizes;
    std::vector<StageFixture> fixtures;
    std::vector<StageTeleport> teleports;
    std::vector<StageCoin> coins;
    int tune = none;          ///< In `Game::tunes`: the room's own, or else the world's.
    bool has_extras = false;  ///< Whether there are any lifts, fixtures, coins or guardians to land on.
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
    /// Before anything has changed.
    [[nodiscard]] Traits traits(Cell cell) const {
        return contains(cell) ? at(cell).traits : Traits{Trait::empty};
    }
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
    /// The lift that a player at `at` would stand on, or null.
    [[nodiscard]] const Actor* lift_under(Point at) const {
        for (const int lift : stage_.lifts) {
            if (std::get<Lift>(stage_.guardians[lift]).bears(room_.actors[lift].at, at))
                return &room_.actors[lift];
        }
        return nullptr;
    }
    /// Whether a player at `at` is on a lift whose own sinking made his fall too long.
    [[nodiscard]] bool lift_breaks_fall(Point at) const {
        return std::ranges::any_of(stage_.lifts, [&](int lift) {
            const Actor& actor = room_.actors[lift];
            return actor.frame == Lift::breaks_fall &&
                   std::get<Lift>(stage_.guardians[lift]).bears(actor.at, at);
        });
    }

private:
    const Stage& stage_;
    const RoomState& room_;
    // Copied, so that they stay in registers while the picture is written to.
    const StageCell* cells_;
    unsigned columns_, rows_;
};

/// A world made ready for play. It never changes, and keeps no reference to the world, so threads can share
/// it. Any world will do: whatever is missing is shown as a crossed box or left out.
struct Game {
    explicit Game(const World& world);
    /// Only one room, with no exits. This takes the same time however large the world is.
    Game(const World& world, const Room& only);

    std::string name, author, story, ending;
    Rules rules;
    int lives = 1, health = 1;
    Colour player_ink = Colour::white;
    std::optional<Font> own_font;
    std::vector<Sheet> sheets;
    std::vector<Stage> stages;  ///< In order of number; at least one.
    int player_sheet = 0;
    int first_stage = 0, title_stage = 0;
    int item_count = 0, coin_count = 0;
    std::vector<DoorKey> keys;            ///< One for each flag that a key sets, for the status area.
    std::vector<std::string> flag_names;  ///< By their place in `GameState::flags`.
    std::vector<Tune> tunes;
    int title_tune = Stage::none, ending_tune = Stage::none;  ///< In `tunes`.
    bool last_item_wins = false;

    [[nodiscard]] const Font& font() const { return own_font ? *own_font : Font::spectrum(); }
    /// The stage made from a room, or `Stage::none`.
    [[nodiscard]] int stage_of(RoomId id) const;
    [[nodiscard]] const Stage& stage(const GameState& state) const { return stages[state.room.stage]; }
};

/// How long guardians cannot hurt the player after one has taken health.
inline constexpr int recovery_ticks = 33;
/// He blinks meanwhile, once in this many ticks of the clock.
inline constexpr int blink_ticks = 4;

/// The player's colour, which blinks while guardians cannot hurt him.
[[nodiscard]] inline Colour player_ink(const Game& game, const GameState& state) {
    const bool blinking = state.grace > 0 && (state.clock & (blink_ticks / 2)) != 0;
    const Colour ink = game.stage(state).player_ink;
    return blinking ? colour_number(static_cast<int>(ink) ^ 2) : ink;
}

}  // namespace inkmine
