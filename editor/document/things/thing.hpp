#pragma once
#include <inkmine/world/room.hpp>
#include <inkmine/world/thing.hpp>

namespace inkmine::editor {

/// A thing, in any room.
struct ThingAt {
    RoomId room{};
    Thing thing;

    friend bool operator==(const ThingAt&, const ThingAt&) = default;
};

/// A copy of a thing, apart from any room.
using ThingValue = std::variant<Start, Item, Guardian, Portal, Trigger, Strip, Fixture>;

/// Calls `visit` with the record inside a thing, which for a guardian or a fixture is that of its kind.
template <class Value>
requires std::same_as<std::remove_const_t<Value>, ThingValue>
auto visit_record(Value& thing, auto&& visit) {
    return std::visit(
        [&]<class T>(T& part) {
            if constexpr (Choice<std::remove_const_t<T>>) {
                return std::visit(visit, part);
            } else {
                return visit(part);
            }
        },
        thing);
}

/// The record inside a thing, if it is a guardian or a fixture of this kind, or else null.
template <class Kind, class Value>
[[nodiscard]] auto* record_if(Value& thing) {
    using Family = std::conditional_t<std::is_constructible_v<Fixture, Kind>, Fixture, Guardian>;
    return std::get_if<Kind>(std::get_if<Family>(&thing));
}

/// Calls `visit(thing, fixture)` with each of a room's fixtures of one kind.
template <class Kind>
void for_each_fixture(auto& room, auto&& visit) {
    for (int i = 0; i < std::ssize(room.fixtures); ++i) {
        if (auto* fixture = std::get_if<Kind>(&room.fixtures[i]))
            visit(Thing{Thing::Kind::fixture, i}, *fixture);
    }
}

[[nodiscard]] std::vector<Thing> things_of(const Room& room);
/// Nothing if the room has no such thing.
[[nodiscard]] std::optional<ThingValue> find_thing(const Room& room, Thing thing);

// These keep the patrollers' names distinct, and each trigger referring to the same patroller as before.

/// A room has only one start and one portal, so adding another replaces it.
Thing add_thing(Room& room, ThingValue value);
/// `value` must be of the thing's kind.
void replace_thing(Room& room, Thing thing, ThingValue value);
/// Removing a patroller also removes the actions that refer to it.
void remove_thing(Room& room, Thing thing);
/// Exchanges two things of one list.
void swap_things(Room& room, Thing first, Thing second);
/// `value` as `replace_thing` would store it.
[[nodiscard]] ThingValue as_stored(const Room& room, Thing thing, ThingValue value);

}  // namespace inkmine::editor
