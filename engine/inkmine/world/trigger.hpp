#pragma once
// Conditions and actions are records (see fields.hpp) with a `kind` and an `about`. What each does is in
// game/mechanics/.

#include <inkmine/world/vocabulary.hpp>

namespace inkmine {

struct PlayerTouches {
    static constexpr std::string_view kind = "player-touches",
                                      about = "Any part of the player is in these cells.";
    Area area;

    static void describe(auto&& field) { field(&PlayerTouches::area, {}); }
    friend bool operator==(const PlayerTouches&, const PlayerTouches&) = default;
};

struct PlayerAt {
    static constexpr std::string_view kind = "player-at",
                                      about = "The player's top left cell is one of these.";
    Area area;

    static void describe(auto&& field) { field(&PlayerAt::area, {}); }
    friend bool operator==(const PlayerAt&, const PlayerAt&) = default;
};

struct ItemsGone {
    static constexpr std::string_view kind = "items-gone", about = "This room's items are all collected.";
    bool everywhere = false;

    static void describe(auto&& field) {
        field(&ItemsGone::everywhere, {"everywhere", "Those of every other room too."});
    }
    friend bool operator==(const ItemsGone&, const ItemsGone&) = default;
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
};

struct Running {
    static constexpr std::string_view kind = "running", about = "The ending run has begun.";

    static void describe(auto&& /*field*/) {}
    friend bool operator==(const Running&, const Running&) = default;
};

using Condition = std::variant<PlayerTouches, PlayerAt, ItemsGone, FlagIs, Running>;

struct ClearCells {
    static constexpr std::string_view kind = "clear", about = "Turns cells into background.";
    Area area;

    static void describe(auto&& field) { field(&ClearCells::area, {}); }
    friend bool operator==(const ClearCells&, const ClearCells&) = default;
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
};

struct ToggleFlag {
    static constexpr std::string_view kind = "toggle-flag",
                                      about = "Sets a flag if it is clear, and clears it if it is set.";
    FlagRef flag{"switch"};

    static void describe(auto&& field) {
        field(&ToggleFlag::flag, {"flag", "Its name.", {}, Need::required});
    }
    friend bool operator==(const ToggleFlag&, const ToggleFlag&) = default;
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

    static void describe(auto&& field) { field(&Give::gives, common::gift); }
    friend bool operator==(const Give&, const Give&) = default;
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
};

struct StartRun {
    static constexpr std::string_view
        kind = "run",
        about = "Begins the ending run: the player is pulled right at double speed and cannot jump.";

    static void describe(auto&& /*field*/) {}
    friend bool operator==(const StartRun&, const StartRun&) = default;
};

struct Win {
    static constexpr std::string_view kind = "win", about = "Wins the game.";

    static void describe(auto&& /*field*/) {}
    friend bool operator==(const Win&, const Win&) = default;
};

using Action = std::variant<ClearCells, SetTile, OpenDoor, SetFlag, ToggleFlag, SetPatrol, Give, SetRespawn,
                            StartRun, Win>;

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

}  // namespace inkmine
