#pragma once
// Every record of the world model lists its fields once, in a static `describe` function:
//
//     static void describe(auto&& field) {
//         field(&OpenDoor::cell, {"cell", "The upper cell.", cell_range, Need::required});
//     }
//
// The file's reader, its writer, the schema, the reference checks and the editor's inspector all work from
// that list, so a field added there is at once loaded, saved, documented, checked and editable.

#include <array>
#include <concepts>
#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace inkmine {

/// The values a number may take, both ends included. For a list, how long it may be.
struct Range {
    int low = 0, high = 0;
};
inline constexpr Range cell_range{0, 255};
inline constexpr Range pixel_range{-256, 2047};
inline constexpr Range any_length{0, 65535};
/// The values that the numbers in a list may take.
inline constexpr Range list_element_range{0, 255};

enum class Need : bool { optional, required };

/// Marks a number as a pixel coordinate, such as the end of a path, that moves with its owner.
enum class Axis { none, x, y };

/// What a field of a guardian or a fixture means to the editor, where its type does not say.
enum class FieldRole {
    none,
    // The ends of a path, between which the editor keeps the record's position.
    left_limit,
    right_limit,
    top_limit,
    bottom_limit,
    // A speed or a yes-or-no that chooses which way it sets off. Flipping the record reverses it.
    heading_across,
    heading_down,
    /// A cell that it sends the player to, which stays put when the record is moved. The record's first
    /// optional RoomId says in which room.
    destination,
    /// A new record takes this from the last of its kind, as it does its sprite and colours.
    copied,
};

struct Field {
    std::string_view key;  ///< In the file. A record with no key has its fields written in its owner's place.
    std::string_view help;  ///< A sentence or two for authors.
    Range range = any_length;
    Need need = Need::optional;  ///< An optional field is left out of the file while it has its default.
    Axis axis = Axis::none;
    FieldRole role = FieldRole::none;
};

[[nodiscard]] constexpr Field with_role(FieldRole role, Field field) {
    field.role = role;
    return field;
}

namespace detail {
struct IgnoreField {
    void operator()(auto /*member*/, const Field& /*field*/) const {}
};

template <class T, template <class...> class Template>
inline constexpr bool is_instance = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_instance<Template<Arguments...>, Template> = true;
}  // namespace detail

template <class T>
concept Record = requires {
    T::describe(detail::IgnoreField{});
};
template <class T>
concept Optional = detail::is_instance<T, std::optional>;
template <class T>
concept List = detail::is_instance<T, std::vector>;
/// One of several records, told apart in the file by `kind`. Each has a static `kind` and `about`.
template <class T>
concept Choice = detail::is_instance<T, std::variant>;
/// An enumeration counted from 0, with a function `names_of` that lists its values' names in the file.
template <class T>
concept Named = requires(T value) {
    names_of(value);
};

template <Named T>
[[nodiscard]] constexpr std::string_view name_of(T value) {
    return names_of(value)[static_cast<std::size_t>(value)];
}

template <Choice T>
[[nodiscard]] std::string_view kind_of(const T& choice) {
    return std::visit([](const auto& record) { return record.kind; }, choice);
}

/// Calls `visit` with a default record of each kind that the choice offers.
template <Choice T>
void for_each_kind(auto&& visit) {
    [&]<class... Kinds>(const std::variant<Kinds...>*) {
        (visit(Kinds{}), ...);
    }(static_cast<const T*>(nullptr));
}

/// Calls `visit(field, number)` with each of a record's own fields that has an Axis. Of two on one axis, the
/// lower end comes first.
template <class T>
void for_each_path_end(T& record, auto&& visit) {
    std::remove_const_t<T>::describe(
        [&]<class Member, class Owner>(Member Owner::*member, const Field& field) {
            if constexpr (std::same_as<Member, int>) {
                if (field.axis != Axis::none) visit(field, record.*member);
            }
        });
}

/// Calls `visit` on every value of type `Leaf` anywhere inside `value`.
template <class Leaf, class Value>
void for_each_field(Value& value, auto&& visit) {
    using T = std::remove_const_t<Value>;
    if constexpr (std::same_as<T, Leaf>) {
        visit(value);
    } else if constexpr (Record<T>) {
        T::describe([&](auto member, const Field&) { for_each_field<Leaf>(value.*member, visit); });
    } else if constexpr (Optional<T>) {
        if (value) for_each_field<Leaf>(*value, visit);
    } else if constexpr (List<T>) {
        for (auto& element : value) for_each_field<Leaf>(element, visit);
    } else if constexpr (Choice<T>) {
        std::visit([&](auto& record) { for_each_field<Leaf>(record, visit); }, value);
    }
}

}  // namespace inkmine
