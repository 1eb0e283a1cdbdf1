#pragma once
// What each kind of thing is like, from its declarations (world/handling.hpp) and its fields. The rest of the
// editor asks here, so that a new guardian or fixture needs no change to it.

#include "editor/document/things/thing.hpp"

#include <span>

namespace inkmine::editor {

/// A default thing of every kind.
[[nodiscard]] std::vector<ThingValue> thing_kinds();

/// Such as "item" or "patroller".
[[nodiscard]] std::string_view kind_name(const ThingValue& thing);
/// A sentence or two for authors.
[[nodiscard]] std::string_view about(const ThingValue& thing);
[[nodiscard]] Handling handling_of(const ThingValue& thing);
/// Rows for Sprite::from_art.
[[nodiscard]] std::span<const std::string_view> icon_of(const ThingValue& thing);

/// The first of a thing's own fields that has type `T` and, if one is given, this role. Null if there is
/// none. It does not look inside fields that are records or lists.
template <class T, class Value>
[[nodiscard]] auto* first_field(Value& thing, std::optional<FieldRole> role = {}) {
    std::conditional_t<std::is_const_v<Value>, const T, T>* found = nullptr;
    visit_record(thing, [&](auto& record) {
        record.describe([&]<class Member, class Owner>(Member Owner::*member, const Field& field) {
            if constexpr (std::same_as<Member, T>) {
                if (found == nullptr && role.value_or(field.role) == field.role) found = &(record.*member);
            }
        });
    });
    return found;
}

/// A thing's fields for the two ends of its path on one axis, and for its position there. Those that it lacks
/// are null.
struct PathLimits {
    int *low = nullptr, *high = nullptr, *position = nullptr;

    [[nodiscard]] bool has_both() const { return low != nullptr && high != nullptr; }
};
[[nodiscard]] PathLimits limits_on(Axis axis, ThingValue& thing);

/// Where a thing, such as a teleport, sends the player.
struct Destination {
    RoomId room{};
    Cell cell;  ///< The top left of four.

    [[nodiscard]] Rect box() const { return Area{cell, 2, 2}.box(); }

    friend bool operator==(const Destination&, const Destination&) = default;
};
[[nodiscard]] inline bool has_destination(const ThingValue& thing) {
    return first_field<Cell>(thing, FieldRole::destination) != nullptr;
}
[[nodiscard]] std::optional<Destination> destination_of(const ThingValue& thing, RoomId own_room);
/// The field for the room of a thing's destination, which is empty for its own room. Null if it has none.
[[nodiscard]] std::optional<RoomId>* destination_room(ThingValue& thing);

}  // namespace inkmine::editor
