#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/game/mechanics.hpp>
#include <inkmine/sound/notes.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/repeated_symbols.hpp>
#include <inkmine/world/tile_finder.hpp>
#include <inkmine/world/unknown_names.hpp>

#include <algorithm>
#include <set>

namespace inkmine {
namespace {

void check_flags(const World& world, std::vector<Problem>& problems) {
    std::set<std::string> set_somewhere;
    for (const Room& room : world.rooms) {
        const Effects effects = effects_in(room, rules_of(world.rules));
        for (const FlagRef& flag : effects.sets) set_somewhere.insert(flag.name);
        for (const FlagRef& flag : effects.clears) set_somewhere.insert(flag.name);
    }
    std::set<std::string> all = set_somewhere;
    for (const Room& room : world.rooms) {
        const auto check = [&](const FlagRef& flag) {
            if (!all.insert(flag.name).second) return;
            problems.push_back(
                {Severity::warning,
                 room.id,
                 {},
                 fmt::format("{}: nothing sets the flag {}{}", room_label(room), quote(flag.name),
                             accent_hint(flag.name, set_somewhere, std::identity{}))});
        };
        for_each_field<FlagRef>(room.guardians, check);
        for_each_field<FlagRef>(room.triggers, check);
        for_each_field<FlagRef>(room.fixtures, check);
    }
    if (all.size() > max_flags) {
        problems.push_back({.message = fmt::format("the world has {} flags, more than the limit of {}",
                                                   all.size(), max_flags)});
    }
}

void check_tunes(const World& world, auto&& error) {
    for (const auto& [key, tune] : {std::pair{"title-tune", &world.title_tune},
                                    {"tune", &world.tune},
                                    {"ending-tune", &world.ending_tune}}) {
        if (*tune && world.find_tune((*tune)->name) == nullptr)
            error(fmt::format("{}: {}", quote(key), unknown_tune(world, (*tune)->name)));
    }
    for (const Tune& tune : world.tunes) {
        if (world.find_tune(tune.name) != &tune) error("two tunes are called " + quote(tune.name));
    }
}

/// Adds the first bad step of each voice of each tune.
void check_notes(const World& world, std::vector<Problem>& problems) {
    for (const Tune& tune : world.tunes) {
        const auto check = [&](const char* voice, const std::vector<std::string>& lines) {
            try {
                (void)parse_voice(lines);
            } catch (const Error& error) {
                problems.push_back(
                    {.message = fmt::format("tune {}, {} {}", quote(tune.name), voice, error.what())});
            }
        };
        check("melody", tune.melody);
        check("bass", tune.bass);
    }
}

/// The coins and extra lives in a room.
std::size_t count_bonuses(const World& world, const Room& room) {
    std::size_t count = std::ranges::count_if(room.fixtures, [&](const Fixture& fixture) {
        return abilities_of(fixture, rules_of(world.rules)).once_a_game;
    });
    const auto is_coin = [](const Tile& tile) { return tile.traits.has(Trait::coin); };
    if (std::ranges::none_of(room.tiles, is_coin) && std::ranges::none_of(world.tiles, is_coin)) return count;
    const TileFinder tiles{world, room};
    room.cells.area().for_each([&](Cell cell) {
        const Tile* tile = tiles.find(room.cells[cell].tile);
        count += tile != nullptr && is_coin(*tile) ? 1 : 0;
    });
    return count;
}

void check_portal_starts(const World& world, auto&& warn) {
    for (const Room& room : world.rooms) {
        if (!room.portal || room.portal->wins) continue;
        const Room* next = room.portal->to                ? world.find_room(*room.portal->to)
                           : &room == &world.rooms.back() ? nullptr
                                                          : &room + 1;
        if (next != nullptr && !next->start) warn(*next, "a portal leads here, but the player has no start");
    }
}

}  // namespace

std::vector<Problem> world_problems(const World& world) {
    std::vector<Problem> problems;
    const auto error = [&](std::string message) { problems.push_back({.message = std::move(message)}); };
    const auto warn = [&](const Room& room, std::string_view cause) {
        problems.push_back({Severity::warning, room.id, {}, fmt::format("{}: {}", room_label(room), cause)});
    };

    if (world.rooms.empty()) {
        error("the world has no rooms");
    } else if (const Room* first = world.first_room(); first == nullptr) {
        error(fmt::format("\"start-room\": there is no room {}", number_of(*world.start_room)));
    } else if (!first->start) {
        warn(*first, "the game begins here, but the player has no start");
    }
    if (world.find_sprite(world.player.name) == nullptr)
        error("\"player\": " + unknown_sprite(world, world.player.name));
    if (world.font && !is_font(world.find_sprite(world.font->name))) {
        error(fmt::format("\"font\": {} is not a sprite with 96 frames", quote(world.font->name)));
    }
    find_repeated_symbols(world.tiles, [&](const std::string& cause) { error("shared tiles: " + cause); });

    if (world.title_room && world.find_room(*world.title_room) == nullptr)
        error(fmt::format("\"title-room\": there is no room {}", number_of(*world.title_room)));
    check_tunes(world, error);
    check_notes(world, problems);

    std::size_t items = 0, bonuses = 0;
    std::map<std::pair<int, int>, const Room*> places;
    for (const Room& room : world.rooms) {
        items += room.items.size();
        bonuses += count_bonuses(world, room);
        const auto [entry, fresh] = places.try_emplace({room.place.column, room.place.row}, &room);
        if (!fresh) warn(room, "it has the same place on the map as " + room_label(*entry->second));
    }
    check_flags(world, problems);
    check_portal_starts(world, warn);
    const bool has_end = std::ranges::any_of(world.rooms, has_ending) ||
                         (rules_of(world.rules).last_item_can_win && items > 0);
    if (!has_end && !world.rooms.empty()) {
        problems.push_back({Severity::warning,
                            {},
                            {},
                            rules_of(world.rules).last_item_can_win
                                ? "nothing wins the game: add an item, a portal or a winning trigger"
                                : "nothing wins the game: add a portal or a winning trigger"});
    }
    if (items + bonuses > max_items)
        error(fmt::format("the world has {} items{}, more than the limit of {}", items + bonuses,
                          bonuses > 0 ? ", coins and extra lives" : "", max_items));
    return problems;
}

std::vector<Problem> find_problems(const World& world) {
    std::vector<Problem> problems = world_problems(world);
    for (const Room& room : world.rooms)
        std::ranges::move(room_problems(world, room), std::back_inserter(problems));
    return problems;
}

void require_playable(const World& world) {
    constexpr std::size_t most_listed = 10;
    std::string list;
    std::size_t errors = 0;
    for (const Problem& problem : find_problems(world)) {
        if (problem.severity == Severity::error && ++errors <= most_listed)
            list += (errors > 1 ? "\n  " : "") + problem.message;
    }
    if (errors > most_listed) list += fmt::format("\n  and {} more", errors - most_listed);
    if (errors > 0) throw Error{list};
}

}  // namespace inkmine
