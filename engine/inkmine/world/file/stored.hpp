#pragma once
// Types that the file holds in another form than the model does. `stored` gives that form, and `restore`
// reads it back or throws an Error with the cause.

#include <inkmine/world/world.hpp>

namespace inkmine::file {

inline constexpr std::string_view version_key = "inkmine-world", number_key = "number", kind_key = "kind";

/// Strings that are written one to a line.
struct Rows {
    std::vector<std::string> rows;

    friend bool operator==(const Rows&, const Rows&) = default;
};

struct BlockHealth {
    Cell cell;
    int health = 8;

    static void describe(auto&& field) {
        field(&BlockHealth::cell, {"cell", "Which block.", cell_range, Need::required});
        field(&BlockHealth::health,
              {"health", "How many ticks of standing it bears.", {0, 255}, Need::required});
    }
    friend bool operator==(const BlockHealth&, const BlockHealth&) = default;
};

struct StoredGrid {
    Rows cells;
    std::vector<BlockHealth> health;

    static void describe(auto&& field) {
        field(&StoredGrid::cells,
              {"cells",
               "Rows of tile symbols: 16 rows of 32 for one screen, and up to 64 rows of 256.",
               {},
               Need::required});
        field(&StoredGrid::health, {"health", "Crumbling blocks whose health is not their tile's."});
    }
};

[[nodiscard]] StoredGrid stored(const Grid& grid);
void restore(Grid& grid, const StoredGrid& form);

[[nodiscard]] Rows stored(const Sprite& sprite);
void restore(Sprite& sprite, const Rows& form);

[[nodiscard]] std::vector<Trait> stored(Traits traits);
void restore(Traits& traits, const std::vector<Trait>& form);

[[nodiscard]] std::string stored(TileSymbol symbol);
void restore(TileSymbol& symbol, const std::string& form);

template <class Tag>
[[nodiscard]] std::string stored(const Reference<Tag>& reference) {
    return reference.name;
}
template <class Tag>
void restore(Reference<Tag>& reference, const std::string& form) {
    reference.name = form;
}

template <class T>
concept StoredOtherwise = requires(T& value) {
    restore(value, stored(value));
};

/// The form in which the file holds a T.
template <class T>
struct FormOf {
    using Type = T;
};
template <StoredOtherwise T>
struct FormOf<T> {
    using Type = decltype(stored(std::declval<const T&>()));
};
template <class T>
using Form = typename FormOf<T>::Type;

/// Calls `visit(field, default_value)` for each key of a record, those of its keyless parts included.
template <Record T>
void for_each_key(auto&& visit, const T& defaults = {}) {
    T::describe([&]<class Value>(Value T::*member, const Field& field) {
        if constexpr (Record<Value>) {
            if (field.key.empty()) return for_each_key<Value>(visit, defaults.*member);
        } else if constexpr (Record<Form<Value>>) {
            return for_each_key<Form<Value>>(visit);
        }
        visit(field, defaults.*member);
    });
}

}  // namespace inkmine::file
