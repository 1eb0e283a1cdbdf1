#include <inkmine/base/error.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/game/mechanics.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/repeated_symbols.hpp>
#include <inkmine/world/tile_finder.hpp>
#include <inkmine/world/unknown_names.hpp>

#include <algorithm>
#include <set>

namespace inkmine {
namespace {

Traits traits_of(const Tile* tile) {
    return tile != nullptr && !tile->traits.has(Trait::coin) ? tile->traits : Traits{Trait::empty};
}

/// Whether a cell is a wall that can neither crumble nor be changed by a trigger.
bool is_lasting_wall(const World& world, const Room& room, Cell cell) {
    const Traits traits =
        traits_of(room.cells.contains(cell) ? world.find_tile(room, room.cells[cell].tile) : nullptr);
    if (!traits.has(Trait::wall) || traits.has(Trait::crumbling)) return false;
    return std::ranges::none_of(room.triggers, [&](const Trigger& trigger) {
        return std::ranges::any_of(effects_of(trigger).cells,
                                   [&](const CellChange& change) { return change.area.contains(cell); });
    });
}

/// Whether a player whose top left cell is `cell` would be in such a wall.
bool is_walled_in(const World& world, const Room& room, Cell cell) {
    bool walled = false;
    Area{cell, 2, 2}.for_each([&](Cell part) { walled = walled || is_lasting_wall(world, room, part); });
    return walled;
}

class RoomChecker {
public:
    RoomChecker(const World& world, const Room& room) : world_{world}, room_{room} {}

    std::vector<Problem> check() && {
        check_name();
        check_tiles();
        check_exits();
        check_start();
        for (std::size_t i = 0; i < room_.items.size(); ++i) check_item(room_.items[i], static_cast<int>(i));
        for (std::size_t i = 0; i < room_.guardians.size(); ++i)
            check_guardian(room_.guardians[i], static_cast<int>(i));
        for (std::size_t i = 0; i < room_.triggers.size(); ++i)
            check_trigger(room_.triggers[i], static_cast<int>(i));
        for (std::size_t i = 0; i < room_.fixtures.size(); ++i)
            check_fixture(room_.fixtures[i], static_cast<int>(i));
        check_live_cells();
        if (room_.tune && world_.find_tune(room_.tune->name) == nullptr)
            report(Severity::error, {"\"tune\""}, unknown_tune(world_, room_.tune->name));
        if (room_.portal) check_portal(*room_.portal);
        check_references(room_.player, {"\"player\""});
        check_references(room_.backdrop, {"\"backdrop\""});
        return std::move(problems_);
    }

private:
    /// What is being checked, such as "item 2", and where it is.
    struct Subject {
        std::string name;
        std::optional<Cell> cell;
        Thing culprit;
    };

    void report(Severity severity, const Subject& subject, std::string_view cause) {
        problems_.push_back({severity, room_.id, subject.cell,
                             fmt::format("{}{}{}: {}", room_label(room_), subject.name.empty() ? "" : ", ",
                                         subject.name, cause),
                             subject.culprit});
    }

    [[nodiscard]] Traits traits(Cell cell) const {
        return traits_of(room_.cells.contains(cell) ? tiles_.find(room_.cells[cell].tile) : nullptr);
    }

    void check_name() {
        const std::u32string letters = to_characters(trim(room_.name));
        if (std::ssize(letters) - std::ranges::count_if(letters, is_separate_accent) > Grid::columns)
            report(Severity::warning, {},
                   fmt::format("the game shows only the first {} letters of its name", Grid::columns));
    }

    void check_tiles() {
        find_repeated_symbols(room_.tiles,
                              [&](const std::string& cause) { report(Severity::error, {}, cause); });
        std::set<TileSymbol> unknown;
        const auto check = [&](TileSymbol tile, std::optional<Cell> cell) {
            if (tiles_.find(tile) != nullptr || !unknown.insert(tile).second) return;
            report(Severity::error, {cell ? fmt::format("row {}", cell->row) : "\"background\"", cell},
                   "unknown tile " + quote(symbol_text(tile)));
        };
        room_.cells.area().for_each([&](Cell cell) { check(room_.cells[cell].tile, cell); });
        check(room_.background, {});
    }

    void check_exits() {
        for (const Edge edge : all_edges) {
            const std::optional<RoomId>& exit = exit_at(room_.exits, edge);
            if (!exit) continue;
            const Subject subject{fmt::format("{} exit", name_of(edge))};
            const Room* beyond = world_.find_room(*exit);
            if (beyond == nullptr) {
                check_references(exit, subject);
            } else if (const std::optional<Cell> doorway = blocked_doorway(edge, *beyond)) {
                report(Severity::warning, {subject.name, doorway},
                       "its doorway leads into a wall in " + room_label(*beyond));
            }
        }
    }

    /// A place to walk out by a side, if there is one and every such place ends in a wall.
    [[nodiscard]] std::optional<Cell> blocked_doorway(Edge edge, const Room& beyond) const {
        if (edge != Edge::left && edge != Edge::right) return {};
        const bool left = edge == Edge::left;
        const int column = left ? 0 : room_.cells.width() - 2, arrival = left ? beyond.cells.width() - 2 : 0;
        std::optional<Cell> doorway;
        for (int row = 0; row + 2 < room_.cells.height(); ++row) {
            const bool floor = !traits({column, row + 2}).has(Trait::empty) ||
                               !traits({column + 1, row + 2}).has(Trait::empty);
            if (!floor || is_walled_in(world_, room_, {column, row})) continue;
            const int level = std::max(0, row + beyond.cells.height() - room_.cells.height());
            if (!is_walled_in(world_, beyond, {arrival, level})) return {};
            doorway = Cell{left ? column : column + 1, row + 1};
        }
        return doorway;
    }

    void check_start() {
        if (!room_.start) return;
        const Point at = room_.start->at;
        const Subject subject{"start", Cell::under(at), {Thing::Kind::start}};
        if (at.x % 2 != 0) report(Severity::error, subject, fmt::format("x must be even, not {}", at.x));
        if (at.x > room_.cells.width() * 8 - 10 || at.y > room_.cells.height() * 8 - 16) {
            report(Severity::error, subject, "the player would be outside the room");
        } else if (at.y % 4 != 0 && room_.start->motion != Motion::jump && !rules_.solid_walls) {
            report(Severity::warning, subject,
                   "y is not a multiple of 4, so the player will fall through every floor");
        }
        Traits body, around;
        Area{Cell::under(at), 2, 2}.for_each([&](Cell cell) { body = body | traits(cell); });
        Area{Cell::under(at), 2, 3}.for_each([&](Cell cell) { around = around | traits(cell); });
        if (body.has(Trait::wall)) report(Severity::warning, subject, "the player starts inside a wall");
        if (around.has(Trait::deadly))
            report(Severity::warning, subject, "the player starts on a deadly tile");
    }

    void check_item(const Item& item, int index) {
        const Subject subject{fmt::format("item {}", index + 1), item.cell, {Thing::Kind::item, index}};
        check_references(item, subject);
        if (!room_.cells.contains(item.cell)) report(Severity::error, subject, "it is outside the room");
        // Where colour matters, a guardian can collect it.
        if (!rules_.colour_matters && is_lasting_wall(world_, room_, item.cell))
            report(Severity::warning, subject, "it is inside a wall");
        const Tile* tile =
            room_.cells.contains(item.cell) ? tiles_.find(room_.cells[item.cell].tile) : nullptr;
        if (rules_.colour_matters && tile != nullptr && tile->ink == Colour::white) {
            report(Severity::warning, subject,
                   fmt::format(
                       "it collects itself at once, because under the {} rules white ink takes an item, and "
                       "its cell's tile {} has white ink",
                       name_of(world_.rules), quote(symbol_text(tile->symbol))));
        }
    }

    void check_guardian(const Guardian& guardian, int index) {
        const Subject subject{fmt::format("guardian {} ({})", index + 1, kind_of(guardian)),
                              Cell::under(first_actor(guardian).at),
                              {Thing::Kind::guardian, index}};
        check_references(guardian, subject);
        if (const char* fault = fault_of(guardian)) report(Severity::warning, subject, fault);
        bool leaves = false;
        const auto check_end = [&](const Field& field, int end) {
            leaves = leaves || (field.axis == Axis::x && (end < 0 || end >= room_.cells.width() * 8));
        };
        std::visit([&](const auto& record) { for_each_path_end(record, check_end); }, guardian);
        if (leaves) report(Severity::warning, subject, "its path leaves the room");
        if (abilities_of(guardian).drains_air && !room_.air)
            report(Severity::warning, subject, "the room has no air for it to drain");
    }

    void check_trigger(const Trigger& trigger, int index) {
        Subject subject{"trigger " + (trigger.name.empty() ? std::to_string(index + 1) : quote(trigger.name)),
                        {},
                        {Thing::Kind::trigger, index}};
        for_each_field<Cell>(trigger, [&](Cell cell) {
            if (!subject.cell) subject.cell = cell;
            if (!room_.cells.contains(cell))
                report(Severity::warning, subject, "it names a cell outside the room");
        });
        if (trigger.then.empty()) report(Severity::warning, subject, "it does nothing");
        for_each_field<TileSymbol>(trigger, [&](TileSymbol symbol) {
            const Tile* tile = world_.find_tile(room_, symbol);
            if (tile == nullptr)
                report(Severity::error, subject, "unknown tile " + quote(symbol_text(symbol)));
            if (tile != nullptr && tile->traits.has(Trait::coin))
                report(Severity::warning, subject, "it cannot make coins appear");
        });
        for_each_field<GuardianRef>(trigger, [&](const GuardianRef& guardian) {
            if (!find_patroller(room_.guardians, guardian.name))
                report(Severity::error, subject, unknown_patroller(room_, guardian.name));
        });
    }

    void check_fixture(const Fixture& fixture, int index) {
        const Area area = area_of(fixture);
        const Subject subject{fmt::format("fixture {} ({})", index + 1, kind_of(fixture)),
                              area.cell,
                              {Thing::Kind::fixture, index}};
        check_references(fixture, subject);
        if (!room_.cells.contains(area.cell + Cell{area.width - 1, area.height - 1}))
            report(Severity::error, subject, "it is outside the room");
        if (const bool picked_up = area.width == 1 && area.height == 1;
            picked_up && is_lasting_wall(world_, room_, area.cell))
            report(Severity::warning, subject, "it is inside a wall");
        const FixtureAbilities abilities = abilities_of(fixture, rules_);
        if (abilities.teleport) check_teleport(*abilities.teleport, subject);
        const Effects effects = effects_of(abilities.trigger.value_or(Trigger{}));
        if (effects.gives(Gift::air) && !room_.air)
            report(Severity::warning, subject, "the room has no air for it to refill");
        if (effects.gives(Gift::health) && world_.health == 1)
            report(Severity::warning, subject, "it does nothing while the world's health is 1");
    }

    void check_teleport(const TeleportExit& teleport, const Subject& subject) {
        const Room* beyond = teleport.room ? world_.find_room(*teleport.room) : &room_;
        if (beyond == nullptr) return;
        if (!beyond->cells.contains(teleport.cell + Cell{1, 1})) {
            report(Severity::error, subject, "it leads outside " + room_label(*beyond));
        } else if (is_walled_in(world_, *beyond, teleport.cell)) {
            report(Severity::warning, subject, "it leads into a wall in " + room_label(*beyond));
        }
    }

    void check_live_cells() {
        const Grid& cells = room_.cells;
        if (cells.width() * cells.height() <= max_live_cells) return;
        std::set<std::pair<int, int>> live;
        const auto add = [&](Cell cell) {
            if (cells.contains(cell)) live.insert({cell.column, cell.row});
        };
        cells.area().for_each([&](Cell cell) {
            if (traits(cell).has(Trait::crumbling)) add(cell);
        });
        for (const CellChange& change : effects_in(room_, rules_).cells) {
            if (live.size() <= max_live_cells) change.area.for_each(add);
        }
        for (const Strip& strip : room_.strips) strip.for_each(cells.width(), add);
        if (live.size() > max_live_cells)
            report(Severity::error, {},
                   fmt::format("more than {} of its cells can crumble, roll or be changed", max_live_cells));
    }

    void check_portal(const Portal& portal) {
        const Subject subject{"portal", portal.cell, {Thing::Kind::portal}};
        check_references(portal, subject);
        if (!room_.cells.contains(portal.cell)) report(Severity::error, subject, "it is outside the room");
    }

    void check_references(const auto& value, const Subject& subject) {
        for_each_field<SpriteRef>(value, [&](const SpriteRef& sprite) {
            if (world_.find_sprite(sprite.name) == nullptr)
                report(Severity::error, subject, unknown_sprite(world_, sprite.name));
        });
        for_each_field<RoomId>(value, [&](RoomId id) {
            if (world_.find_room(id) == nullptr)
                report(Severity::error, subject, fmt::format("there is no room {}", number_of(id)));
        });
    }

    const World& world_;
    const Room& room_;
    Rules rules_ = rules_of(world_.rules);
    TileFinder tiles_{world_, room_};
    std::vector<Problem> problems_;
};

}  // namespace

std::vector<Problem> room_problems(const World& world, const Room& room) {
    return RoomChecker{world, room}.check();
}

}  // namespace inkmine
