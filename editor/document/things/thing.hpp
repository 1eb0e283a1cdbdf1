#pragma once
#include <inkmine/world/room.hpp>

namespace inkmine::editor {

/// Something in a room that can be selected.
struct Thing {
    enum class Kind { none, start, item, guardian, portal, trigger, strip, fixture };
    Kind kind = Kind::none;
    int index = 0;  ///< In the room's list of that kind.

    friend bool operator==(const Thing&, const Thing&) = default;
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

/// Such as "item" or "patroller".
[[nodiscard]] std::string_view kind_name(const ThingValue& thing);
/// A sentence or two for authors.
[[nodiscard]] std::string_view about(const ThingValue& thing);
/// A default thing of every kind.
[[nodiscard]] std::vector<ThingValue> thing_kinds();

[[nodiscard]] std::vector<Thing> things_of(const Room& room);
/// Nothing if the room has no such thing.
[[nodiscard]] std::optional<ThingValue> find_thing(const Room& room, Thing thing);

// These keep the patrollers' names distinct, and every trigger pointing at the patroller that it did.

/// A start or a portal takes the place of the room's own.
Thing add_thing(Room& room, ThingValue value);
/// `value` must be of the thing's kind.
void replace_thing(Room& room, Thing thing, ThingValue value);
/// Removing a patroller also removes the actions that refer to it.
void remove_thing(Room& room, Thing thing);
/// Exchanges two things of one list.
void swap_things(Room& room, Thing first, Thing second);
/// `value` as `replace_thing` would store it.
[[nodiscard]] ThingValue conformed(const Room& room, Thing thing, ThingValue value);

/// What a trigger calls the patroller at `index`: its name or, if it has none, the one it will be given.
[[nodiscard]] std::string patroller_name(const Room& room, int index);

}  // namespace inkmine::editor
