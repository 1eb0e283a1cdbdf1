#include "editor/document/things/links.hpp"

#include <inkmine/base/error.hpp>

#include "editor/document/art/stock_art.hpp"

namespace inkmine::editor {
namespace {

Teleport existing_teleport(const World& world, ThingAt at) {
    const Teleport* teleport = find_teleport(world, at);
    if (teleport == nullptr) fail("That teleport is no longer there");
    return *teleport;
}

template <class Own, class Other>
void add_lock_partners(std::vector<Thing>& partners, const Room& room, const ThingValue& thing) {
    const Own* own = record_if<Own>(thing);
    if (own == nullptr) return;
    for_each_fixture<Other>(room, [&](Thing partner, const Other& other) {
        if (other.flag == own->flag) partners.push_back(partner);
    });
}

}  // namespace

std::set<std::string> flags_of(const World& world) {
    std::set<std::string> flags;
    for_each_field<FlagRef>(world.rooms, [&](const FlagRef& flag) { flags.insert(flag.name); });
    return flags;
}

std::vector<Thing> lock_partners(const Room& room, const ThingValue& thing) {
    std::vector<Thing> partners;
    add_lock_partners<DoorKey, Door>(partners, room, thing);
    add_lock_partners<Door, DoorKey>(partners, room, thing);
    return partners;
}

const Teleport* find_teleport(const World& world, ThingAt at) {
    const Room* room = world.find_room(at.room);
    if (room == nullptr || at.thing.kind != Thing::Kind::fixture ||
        at.thing.index >= std::ssize(room->fixtures))
        return nullptr;
    return std::get_if<Teleport>(&room->fixtures[at.thing.index]);
}

std::optional<ThingAt> teleport_at(const World& world, Destination place) {
    std::optional<ThingAt> found;
    if (const Room* room = world.find_room(place.room)) {
        for_each_fixture<Teleport>(*room, [&](Thing thing, const Teleport& teleport) {
            if (teleport.cell == place.cell && !found) found = {place.room, thing};
        });
    }
    return found;
}

std::optional<ThingAt> teleport_twin(const World& world, ThingAt teleport) {
    const Teleport* own = find_teleport(world, teleport);
    const Room* room = own != nullptr ? world.find_room(own->room.value_or(teleport.room)) : nullptr;
    if (room == nullptr) return {};
    std::optional<ThingAt> twin;
    for_each_fixture<Teleport>(*room, [&](Thing thing, const Teleport& other) {
        const bool leads_back = destination_of(other, room->id) == Destination{teleport.room, own->cell};
        if (&other != own && other.cell == own->to && leads_back) twin = {room->id, thing};
    });
    return twin;
}

void lead_teleport(Edit& edit, ThingAt teleport, Destination to) {
    Teleport changed = existing_teleport(edit.world(), teleport);
    changed.room = to.room;
    changed.to = to.cell;
    replace_thing(edit.room(teleport.room), teleport.thing, Fixture{changed});
}

void make_two_way(Edit& edit, ThingAt teleport) {
    const Teleport own = existing_teleport(edit.world(), teleport);
    const Destination there = destination_of(own, teleport.room);
    std::optional<ThingAt> other = teleport_at(edit.world(), there);
    if (!other) {
        Teleport copy = own;
        copy.cell = there.cell;
        other = {there.room, add_thing(edit.room(there.room), Fixture{copy})};
    }
    lead_teleport(edit, *other, {teleport.room, own.cell});
}

void change_thing(Edit& edit, ThingAt at, const ThingValue& value) {
    if (const std::optional<ThingAt> twin = teleport_twin(edit.world(), at))
        lead_teleport(edit, *twin, {at.room, record_if<Teleport>(value)->cell});
    replace_thing(edit.room(at.room), at.thing, value);
    adopt_stock_sprites(edit, value);
}

void change_arrivals(Edit& edit, RoomId room, const std::function<Cell(Cell)>& change) {
    for (const Room& from : edit.world().rooms) {
        for_each_fixture<Teleport>(from, [&](Thing thing, const Teleport& teleport) {
            if (destination_of(teleport, from.id).room != room) return;
            if (const Cell to = change(teleport.to); to != teleport.to)
                lead_teleport(edit, {from.id, thing}, {room, to});
        });
    }
}

}  // namespace inkmine::editor
