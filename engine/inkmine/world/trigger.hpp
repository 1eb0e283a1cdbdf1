#pragma once
// Conditions and actions are records (see fields.hpp) with a `kind` and an `about`. A condition has
// `holds(scene)`. An action has `run(scene)`, which returns whether it has finished, and `changes()` if it
// alters cells. `scene` is an inkmine::Scene (game/scene.hpp).

#include <inkmine/display/sprite.hpp>
#include <inkmine/world/vocabulary.hpp>

namespace inkmine {

struct PlayerTouches {
    static constexpr std::string_view kind = "player-touches",
                                      about = "Any part of the player is in these cells.";
    Area area;

    static void describe(auto&& field) { field(&PlayerTouches::area, {}); }
    friend bool operator==(const PlayerTouches&, const PlayerTouches&) = default;

    [[nodiscard]] bool holds(auto& scene) const {
        return !intersection(area.box(), scene.player().body().box()).empty();
    }
};

struct PlayerAt {
    static constexpr std::string_view kind = "player-at",
                                      about = "The player's top left cell is one of these.";
    Area area;

    static void describe(auto&& field) { field(&PlayerAt::area, {}); }
    friend bool operator==(const PlayerAt&, const PlayerAt&) = default;

    [[nodiscard]] bool holds(auto& scene) const { return area.contains(scene.player().cell()); }
};

struct ItemsGone {
    static constexpr std::string_view kind = "items-gone", about = "This room's items are all collected.";
    bool everywhere = false;

    static void describe(auto&& field) {
        field(&ItemsGone::everywhere, {"everywhere", "Those of every other room too."});
    }
    friend bool operator==(const ItemsGone&, const ItemsGone&) = default;

    [[nodiscard]] bool holds(auto& scene) const {
        return (everywhere ? scene.world_items_left() : scene.room_items_left()) == 0;
    }
};

struct FlagIs {
    static constexpr std::string_view kind = "flag-is", about = "A flag has been set, in any room.";
    FlagRef flag{"switch"};
    bool on = true;

    static void describe(auto&& field) {
        field(&FlagIs::flag, {"flag", "Its name.", {}, Need::required});
        field(&FlagIs::on, {"on", "With false, the flag must not be set."});
    }
    friend bool operator==(const FlagIs&, const FlagIs&) = default;

    [[nodiscard]] bool holds(auto& scene) const { return scene.flag(flag) == on; }
};

struct Running {
    static constexpr std::string_view kind = "running", about = "The ending run has begun.";

    static void describe(auto&& /*field*/) {}
    friend bool operator==(const Running&, const Running&) = default;

    [[nodiscard]] static bool holds(auto& scene) { return scene.running(); }
};

using Condition = std::variant<PlayerTouches, PlayerAt, ItemsGone, FlagIs, Running>;

struct ClearCells {
    static constexpr std::string_view kind = "clear", about = "Turns cells into background.";
    Area area;

    static void describe(auto&& field) { field(&ClearCells::area, {}); }
    friend bool operator==(const ClearCells&, const ClearCells&) = default;

    [[nodiscard]] Area changes() const { return area; }
    bool run(auto& scene) const {
        if (scene.would_wall_in(area, scene.stage().tiles[0].symbol)) return false;
        area.for_each([&](Cell cell) {
            if (auto* live = scene.change(cell)) live->lines = 0;
            scene.erase(cell);
        });
        return true;
    }
};

struct SetTile {
    static constexpr std::string_view kind = "set-tile",
                                      about =
                                          "Puts another tile in cells, such as a flipped switch or a bridge.";
    Area area;
    TileSymbol tile = symbol('.');

    static void describe(auto&& field) {
        field(&SetTile::area, {});
        field(&SetTile::tile, {"tile", "The new tile's symbol.", {}, Need::required});
    }
    friend bool operator==(const SetTile&, const SetTile&) = default;

    [[nodiscard]] Area changes() const { return area; }
    bool run(auto& scene) const {
        if (scene.would_wall_in(area, tile)) return false;
        area.for_each([&](Cell cell) { scene.set_tile(cell, tile); });
        return true;
    }
};

struct OpenDoor {
    static constexpr std::string_view
        kind = "open-door",
        about = "Slides two cells, one above the other, apart by a line a tick. Later actions wait for it.";
    Cell cell;

    static void describe(auto&& field) {
        field(&OpenDoor::cell, {"cell", "The upper cell.", cell_range, Need::required});
    }
    friend bool operator==(const OpenDoor&, const OpenDoor&) = default;

    [[nodiscard]] Area changes() const { return {cell, 1, 2}; }
    bool run(auto& scene) const {
        auto* upper = scene.change(cell);
        if (upper == nullptr || upper->lines == 0) {
            changes().for_each([&](Cell part) { scene.erase(part); });
            return true;
        }
        if (upper->wear == 0) scene.cue(Cue::door);
        const int lowest = 7 - std::countl_zero(upper->lines) / 8;
        upper->blank_line(lowest);
        if (auto* lower = scene.change(cell + Cell{0, 1})) lower->blank_line(7 - lowest);
        return false;
    }
};

struct SetFlag {
    static constexpr std::string_view kind = "set-flag",
                                      about = "Sets a flag, which triggers in any room can test.";
    FlagRef flag{"switch"};
    bool on = true;

    static void describe(auto&& field) {
        field(&SetFlag::flag, {"flag", "Its name.", {}, Need::required});
        field(&SetFlag::on, {"on", "With false, clears it."});
    }
    friend bool operator==(const SetFlag&, const SetFlag&) = default;

    bool run(auto& scene) const {
        scene.set_flag(flag, on);
        return true;
    }
};

struct SetPatrol {
    static constexpr std::string_view kind = "set-patrol", about = "Moves the ends of a patroller's path.";
    GuardianRef guardian;
    std::optional<int> left, right;

    static void describe(auto&& field) {
        field(&SetPatrol::guardian, {"guardian", "The patroller's name.", {}, Need::required});
        field(&SetPatrol::left, {"left", "The new x at which it turns right.", pixel_range});
        field(&SetPatrol::right, {"right", "The new x at which it turns left.", pixel_range});
    }
    friend bool operator==(const SetPatrol&, const SetPatrol&) = default;

    bool run(auto& scene) const {
        if (auto* actor = scene.actor(guardian)) {
            actor->low = left.value_or(actor->low);
            actor->high = right.value_or(actor->high);
        }
        return true;
    }
};

enum class Gift : std::uint8_t { life, air, health, high_jump };
constexpr auto names_of(Gift /*unused*/) {
    return name_list("life", "air", "health", "high-jump");
}
namespace common {
inline constexpr Field gift{
    "gives",
    "A life, full air, full health, or a jump two rows higher until he leaves the room.",
    {},
    Need::required};
}  // namespace common

struct Give {
    static constexpr std::string_view kind = "give",
                                      about = "Gives the player a life, air, health or a higher jump.";
    Gift gives = Gift::life;
    Prize prize;

    static void describe(auto&& field) { field(&Give::gives, common::gift); }
    friend bool operator==(const Give&, const Give&) = default;

    bool run(auto& scene) const {
        if (scene.claim(prize)) scene.give(gives);
        return true;
    }
};

struct SetRespawn {
    static constexpr std::string_view kind = "set-respawn",
                                      about =
                                          "Says where the next life begins, until he goes to another room.";
    Cell cell;

    static void describe(auto&& field) {
        field(&SetRespawn::cell, {"cell", "His top left cell there.", cell_range, Need::required});
    }
    friend bool operator==(const SetRespawn&, const SetRespawn&) = default;

    bool run(auto& scene) const {
        scene.set_respawn(cell);
        return true;
    }
};

struct StartRun {
    static constexpr std::string_view
        kind = "run",
        about = "Begins the ending run: the player is pulled right at double speed and cannot jump.";

    static void describe(auto&& /*field*/) {}
    friend bool operator==(const StartRun&, const StartRun&) = default;

    static bool run(auto& scene) {
        scene.start_running();
        return true;
    }
};

struct Win {
    static constexpr std::string_view kind = "win", about = "Wins the game.";

    static void describe(auto&& /*field*/) {}
    friend bool operator==(const Win&, const Win&) = default;

    static bool run(auto& scene) {
        scene.win();
        return true;
    }
};

using Action =
    std::variant<ClearCells, SetTile, OpenDoor, SetFlag, SetPatrol, Give, SetRespawn, StartRun, Win>;

/// Fires at most once each time its room is set up.
struct Trigger {
    std::string name;
    std::vector<Condition> when;
    std::vector<Action> then;

    static void describe(auto&& field) {
        field(&Trigger::name, {"name", "What the editor calls it."});
        field(&Trigger::when, {"when", "Conditions that must all hold.", {0, 32}});
        field(&Trigger::then, {"then", "Actions, carried out in order.", {0, 32}});
    }
    friend bool operator==(const Trigger&, const Trigger&) = default;
};

template <class Kind>
[[nodiscard]] bool has_action(const Trigger& trigger) {
    return std::ranges::any_of(trigger.then,
                               [](const Action& action) { return std::holds_alternative<Kind>(action); });
}

/// The cells that an action alters, if any.
[[nodiscard]] inline std::optional<Area> changes_of(const Action& action) {
    return std::visit(
        [](const auto& kind) -> std::optional<Area> {
            if constexpr (requires { kind.changes(); }) return kind.changes();
            return {};
        },
        action);
}

}  // namespace inkmine
