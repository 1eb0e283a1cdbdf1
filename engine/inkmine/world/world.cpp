#include <inkmine/base/error.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/world/world.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

namespace inkmine {

const Room* World::find_room(RoomId id) const {
    const auto found = std::ranges::lower_bound(rooms, id, {}, &Room::id);
    return found != rooms.end() && found->id == id ? &*found : nullptr;
}

Room* World::find_room(RoomId id) {
    return const_cast<Room*>(std::as_const(*this).find_room(id));
}

const Room* World::first_room() const {
    if (start_room) return find_room(*start_room);
    return rooms.empty() ? nullptr : &rooms.front();
}

const Tile* World::find_tile(const Room& room, TileSymbol symbol) const {
    for (const auto* list : {&room.tiles, &tiles}) {
        const auto found = std::ranges::find(*list, symbol, &Tile::symbol);
        if (found != list->end()) return &*found;
    }
    return nullptr;
}

const SpriteSheet* World::find_sprite(std::string_view sprite_name) const {
    const auto found = sprites.find(sprite_name);
    return found == sprites.end() ? nullptr : &found->second;
}

const Tune* World::find_tune(std::string_view tune_name) const {
    const auto found = std::ranges::find(tunes, tune_name, &Tune::name);
    return found == tunes.end() ? nullptr : &*found;
}

const Room& World::room_called(std::string_view name_or_number) const {
    const std::string_view wanted = trim(name_or_number);
    int number = 0;
    const auto parsed = std::from_chars(wanted.data(), wanted.data() + wanted.size(), number);
    if (parsed.ec == std::errc{} && parsed.ptr == wanted.data() + wanted.size()) {
        if (const Room* room = find_room(RoomId{number})) return *room;
    }

    std::vector<const Room*> matches;
    for (const bool exact : {true, false}) {
        for (const Room& room : rooms) {
            if (exact ? room.name == wanted : lower_case(trim(room.name)) == lower_case(wanted))
                matches.push_back(&room);
        }
        if (matches.size() == 1) return *matches.front();
        if (matches.size() > 1) {
            fail("rooms {} and {} are both called {}; give a number", number_of(matches[0]->id),
                 number_of(matches[1]->id), quote(wanted));
        }
    }

    constexpr std::size_t most_listed = 12;
    std::string known;
    for (std::size_t i = 0; i < std::min(rooms.size(), most_listed); ++i) {
        known +=
            fmt::format("{} {} {}", i == 0 ? "; it has" : ",", number_of(rooms[i].id), quote(rooms[i].name));
    }
    if (rooms.size() > most_listed) known += fmt::format(" and {} more", rooms.size() - most_listed);
    fail("the world has no room {}{}{}", quote(wanted), known, accent_hint(wanted, rooms, &Room::name));
}

std::string room_label(const Room& room) {
    return "room " + (trim(room.name).empty() ? std::to_string(number_of(room.id)) : quote(room.name));
}

bool operator==(const Room&, const Room&) = default;
bool operator==(const World&, const World&) = default;

std::string symbol_text(TileSymbol symbol) {
    return to_utf8(std::u32string(1, static_cast<char32_t>(symbol)));
}

}  // namespace inkmine

template class std::vector<inkmine::Guardian>;
template class std::vector<inkmine::Fixture>;
template class std::vector<inkmine::Condition>;
template class std::vector<inkmine::Action>;
template class std::vector<inkmine::Trigger>;
template class std::vector<inkmine::Item>;
template class std::vector<inkmine::Strip>;
template class std::vector<inkmine::Tile>;
template class std::vector<inkmine::Room>;
