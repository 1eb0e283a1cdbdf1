#include "editor/document/things/teleports.hpp"

#include <inkmine/base/error.hpp>

namespace inkmine::editor {
namespace {

Teleport existing_teleport(const World& world, ThingAt at) {
    const Teleport* teleport = find_teleport(world, at);
    if (teleport == nullptr) fail("That teleport is no longer there");
    return *teleport;
}

Destination leads_to(const Teleport& teleport, RoomId own_room) {
    return {teleport.room.value_or(own_room), teleport.to};
}

}  // namespace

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
        const bool leads_back = leads_to(other, room->id) == Destination{teleport.room, own->cell};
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
    const Destination there = leads_to(own, teleport.room);
    std::optional<ThingAt> other = teleport_at(edit.world(), there);
    if (!other) {
        Teleport copy = own;
        copy.cell = there.cell;
        other = {there.room, add_thing(edit.room(there.room), Fixture{copy})};
    }
    lead_teleport(edit, *other, {teleport.room, own.cell});
}

void change_arrivals(Edit& edit, RoomId room, const std::function<Cell(Cell)>& change) {
    for (const Room& from : edit.world().rooms) {
        for_each_fixture<Teleport>(from, [&](Thing thing, const Teleport& teleport) {
            if (leads_to(teleport, from.id).room != room) return;
            if (const Cell to = change(teleport.to); to != teleport.to)
                lead_teleport(edit, {from.id, thing}, {room, to});
        });
    }
}

std::size_t remove_teleports_to(Edit& edit, RoomId id) {
    const auto leads_there = [id](const Fixture& fixture) {
        const auto* teleport = std::get_if<Teleport>(&fixture);
        return teleport != nullptr && teleport->room == id;
    };
    std::size_t removed = 0;
    for (const Room& room : edit.world().rooms) {
        if (std::ranges::any_of(room.fixtures, leads_there))
            removed += std::erase_if(edit.room(room.id).fixtures, leads_there);
    }
    return removed;
}

std::optional<Cell> teleport_under(const Room& room, Point pixel) {
    std::optional<Cell> found;
    for_each_field<Teleport>(room.fixtures, [&](const Teleport& teleport) {
        if (teleport.area().box().contains(pixel)) found = teleport.cell;
    });
    return found;
}

std::vector<TeleportArrival> arrivals_in(const World& world, RoomId room) {
    std::vector<TeleportArrival> arrivals;
    for (const Room& from : world.rooms) {
        for_each_field<Teleport>(from.fixtures, [&](const Teleport& teleport) {
            if (leads_to(teleport, from.id).room == room) arrivals.push_back({from.id, teleport.to});
        });
    }
    return arrivals;
}

void keep_twin_linked(Edit& edit, ThingAt at, const ThingValue& value) {
    if (const std::optional<ThingAt> twin = teleport_twin(edit.world(), at))
        lead_teleport(edit, *twin, {at.room, record_if<Teleport>(value)->cell});
}

void lead_teleports_nowhere(Room& room) {
    for_each_field<Teleport>(room.fixtures, [](Teleport& teleport) {
        teleport.room.reset();
        teleport.to = teleport.cell;
    });
}

}  // namespace inkmine::editor
