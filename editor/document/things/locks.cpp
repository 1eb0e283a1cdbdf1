#include "editor/document/things/locks.hpp"

#include <inkmine/game/mechanics.hpp>

#include "editor/document/things/kinds.hpp"

namespace inkmine::editor {
namespace {

template <class Own, class Other>
void add_lock_partners(std::vector<Thing>& partners, const Room& room, const ThingValue& thing) {
    const Own* own = record_if<Own>(thing);
    if (own == nullptr) return;
    for_each_fixture<Other>(room, [&](Thing partner, const Other& other) {
        if (other.flag == own->flag) partners.push_back(partner);
    });
}

/// Those of every room, with the present room's last.
template <class Kind>
std::vector<Kind> all_fixtures(const World& world, const Room& room) {
    std::vector<Kind> all;
    const auto note = [&](const Kind& fixture) { all.push_back(fixture); };
    for (const Room& other : world.rooms) {
        if (other.id != room.id) for_each_field<Kind>(other.fixtures, note);
    }
    for_each_field<Kind>(room.fixtures, note);
    return all;
}

/// Gives a key or a door a flag that nothing uses, and the next colour.
void give_new_lock(auto& fixture, const World& world, Colour paper) {
    const std::set<std::string> flags = flags_of(world);
    int number = 1;
    for (fixture.flag = {"key"}; flags.contains(fixture.flag.name);)
        fixture.flag = {"key " + std::to_string(++number)};
    std::vector inks{Colour::yellow, Colour::cyan, Colour::magenta,
                     Colour::green,  Colour::red,  Colour::white};
    if (paper >= Colour::green) inks = {Colour::blue, Colour::red, Colour::magenta, Colour::black};
    std::erase(inks, paper);
    fixture.colours.ink = inks[(number - 1) % inks.size()];
}

void match_to_key(Door& door, const World& world, const Room& room, Colour paper, const DoorKey* latest) {
    const std::vector<DoorKey> keys = all_fixtures<DoorKey>(world, room);
    if (keys.empty()) return give_new_lock(door, world, paper);
    if (latest == nullptr || std::ranges::count(keys, latest->flag, &DoorKey::flag) == 0)
        latest = &keys.back();
    door.flag = latest->flag;
    door.colours = latest->colours;
}

void match_to_door(DoorKey& key, const World& world, const Room& room, Colour paper) {
    give_new_lock(key, world, paper);
    std::set<std::string> set_somewhere;
    for (const Room& other : world.rooms) {
        for (const FlagRef& flag : effects_in(other, rules_of(world.rules)).sets)
            set_somewhere.insert(flag.name);
    }
    for (const Door& door : all_fixtures<Door>(world, room)) {
        if (!set_somewhere.contains(door.flag.name)) key.flag = door.flag, key.colours = door.colours;
    }
}

}  // namespace

std::set<std::string> flags_of(const World& world) {
    std::set<std::string> flags;
    for_each_field<FlagRef>(world.rooms, [&](const FlagRef& flag) { flags.insert(flag.name); });
    return flags;
}

LockPart lock_part_of(const ThingValue& thing) {
    if (record_if<DoorKey>(thing) != nullptr) return LockPart::key;
    return record_if<Door>(thing) != nullptr ? LockPart::door : LockPart::none;
}

std::vector<Thing> lock_partners(const Room& room, const ThingValue& thing) {
    std::vector<Thing> partners;
    add_lock_partners<DoorKey, Door>(partners, room, thing);
    add_lock_partners<Door, DoorKey>(partners, room, thing);
    return partners;
}

std::string_view model_kind(const ThingValue& thing) {
    return lock_part_of(thing) == LockPart::door ? DoorKey::kind : kind_name(thing);
}

void choose_lock(ThingValue& thing, const World& world, const Room& room, Colour paper,
                 const ThingValue* last_used) {
    if (auto* key = record_if<DoorKey>(thing)) match_to_door(*key, world, room, paper);
    if (auto* door = record_if<Door>(thing))
        match_to_key(*door, world, room, paper,
                     last_used != nullptr ? record_if<DoorKey>(*last_used) : nullptr);
}

}  // namespace inkmine::editor
