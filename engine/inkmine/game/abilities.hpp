#pragma once
// What a mechanic declares that it can do. The checker, the editor, the list of problems and the tests read
// these declarations, and so need not know the kinds by name.
//
// A declaration must cover everything that the behaviour might do; tests/game/declarations_test.cpp compares
// the two. Whatever no field here can express is declared as `other`, and the checker then proves nothing
// about a world that has it.

#include <inkmine/game/player.hpp>
#include <inkmine/world/room.hpp>

namespace inkmine {

/// `box`, enlarged if need be to hold a pixel. An empty box becomes just that pixel.
[[nodiscard]] inline Rect including(Rect box, Point pixel) {
    if (box.empty()) return Rect::at(pixel, {1, 1});
    const int x = std::min(box.x, pixel.x), y = std::min(box.y, pixel.y);
    return {x, y, std::max(box.right(), pixel.x + 1) - x, std::max(box.bottom(), pixel.y + 1) - y};
}

/// When a guardian acts within a tick.
enum class Turn : std::uint8_t {
    early,     ///< Moves before the player, and is drawn before the items.
    late,      ///< Moves and is drawn after the items.
    carrying,  ///< Moves just after the player, and is drawn last. This is for lifts.
};

/// What a guardian can do besides hurting the player.
struct GuardianAbilities {
    Rect range;  ///< Around every place of its top left corner, unless a trigger moves its path.
    /// Above 0, it is a lift of this many cells. Its course must depend on nothing but its own state.
    int lift_width = 0;
    /// Above 0, it is a rope of this many segments. Its course must depend on nothing but its own state.
    int rope_length = 0;
    bool can_be_stomped = false;
    bool pays = false;  ///< It scores points.
    bool drains_air = false;
    bool follows_clock = false;  ///< It reads the game's clock, which setting up the room does not put back.
    bool other = false;
};

/// Somewhere that the player must be.
struct Place {
    enum class Part : bool { top_left_cell, any };

    Area area;
    Part part = Part::any;  ///< Which part of him must be in the area.

    [[nodiscard]] bool holds(const Player& player) const {
        return part == Part::any ? !intersection(area.box(), player.body().box()).empty()
                                 : area.contains(player.cell());
    }
};

/// What must be so for a condition to hold, or for all of a trigger's. Without `other`, that is also enough.
struct Needs {
    std::vector<Place> places;
    std::vector<FlagRef> flags_on, flags_off;
    bool room_items = false, world_items = false;  ///< Those are all collected.
    bool running = false;                          ///< The ending run has begun.
    bool other = false;

    /// A cell to name it by in a message.
    [[nodiscard]] Cell first_cell() const { return places.empty() ? Cell{} : places.front().area.cell; }
    [[nodiscard]] bool is_in_place(const Player& player) const {
        return std::ranges::all_of(places, [&](const Place& place) { return place.holds(player); });
    }
};

struct CellChange {
    Area area;
    std::optional<TileSymbol> tile;  ///< What the cells become. Without one, the room's background.
    bool only_opens = false;         ///< It makes a way through, and takes away nothing to stand on.
};

/// New ends for a guardian's path across the room.
struct PathChange {
    GuardianRef guardian;
    std::optional<int> left, right;
};

/// All that an action might do, or all of a trigger's actions.
struct Effects {
    std::vector<CellChange> cells;
    std::vector<PathChange> paths;
    std::vector<FlagRef> sets, clears;
    std::vector<Gift> gifts;
    std::vector<Cell> respawns;  ///< The top left cells of where the next life might then begin.
    bool starts_run = false, wins = false;
    bool waits = false;  ///< It may take several ticks, in which the player can go anywhere in the room.
    bool other = false;

    [[nodiscard]] bool gives(Gift gift) const { return std::ranges::count(gifts, gift) > 0; }
    /// Whether it does something that is lost when the room is set up again.
    [[nodiscard]] bool changes_room() const { return !cells.empty() || !paths.empty(); }
    /// Whether it does something that outlasts the player's visit to the room.
    [[nodiscard]] bool changes_game() const {
        return !sets.empty() || !clears.empty() || starts_run || wins || other;
    }
};

/// Where a teleport leads.
struct TeleportExit {
    Cell cell;
    std::optional<RoomId> room;  ///< Without one, the teleport's own.
};

/// What a fixture does.
struct FixtureAbilities {
    std::optional<Trigger> trigger;
    bool repeats = false;            ///< That can fire again as soon as it has finished.
    bool needs_reaching = false;     ///< It fires only if the player can get on to the fixture.
    bool once_a_game = false;        ///< It stays fired when the room is set up again.
    bool opens_on_approach = false;  ///< It fires as he comes to pass, so nobody need aim for it.
    bool is_wall = false;            ///< Its cells are walls, which show its picture.
    std::optional<TeleportExit> teleport;
    std::optional<FlagRef> carried_while;  ///< The status area shows it while this flag is set.
    bool other = false;
};

}  // namespace inkmine
