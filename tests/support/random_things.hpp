#pragma once
// Random guardians, fixtures, conditions and actions that make sense in a test room. They are made from the
// `describe` lists and chosen by what they declare, so a new kind is covered as soon as it is in its family.

#include <inkmine/game/mechanics.hpp>

#include "support/random.hpp"

namespace inkmine::test {

/// Makes things for a world from `test_world` that has `rooms` rooms.
class RandomThings {
public:
    RandomThings(Random& random, int rooms) : random_{random}, rooms_{rooms} {}

    /// The first row that things are put in. They are met more often when they are near the floor.
    int top_row = 0;

    template <class T>
    [[nodiscard]] T make() {
        T value{};
        fill(value, {});
        return value;
    }

    /// The first to be made that passes a test.
    template <class T>
    [[nodiscard]] T make(auto&& test) {
        for (;;) {
            if (T value = make<T>(); test(value)) return value;
        }
    }

private:
    template <class T>
    void fill(T& value, const Field& field) {
        if constexpr (Record<T>) {
            T::describe([&](auto member, const Field& each) { this->fill(value.*member, each); });
            lay_path(value);
        } else if constexpr (Optional<T>) {
            if (random_.one_in(2)) fill(value.emplace(), field);
        } else if constexpr (Choice<T>) {
            int countdown = random_.between(0, static_cast<int>(std::variant_size_v<T>) - 1);
            for_each_kind<T>([&]<class Kind>(const Kind& /*blank*/) {
                if (countdown-- == 0) value = make<Kind>();
            });
        } else if constexpr (Named<T>) {
            value = static_cast<T>(random_.between(0, static_cast<int>(names_of(value).size()) - 1));
        } else if constexpr (!List<T>) {
            fill_leaf(value, field);
        }
    }

    /// Puts the ends of a record's path on either side of it. An end with no partner lies below or to the
    /// right.
    template <class T>
    void lay_path(T& record) {
        Point at;
        for_each_field<Point>(record, [&](Point point) { at = point; });
        std::array<int, 3> ends_left{};
        for_each_path_end(
            record, [&](const Field& field, int /*end*/) { ++ends_left[static_cast<int>(field.axis)]; });
        for_each_path_end(record, [&](const Field& field, int& end) {
            const bool is_lower = ends_left[static_cast<int>(field.axis)]-- == 2;
            end = (field.axis == Axis::x ? at.x : at.y) + (is_lower ? -8 : 8) * random_.between(0, 6);
        });
    }

    /// A number stays near its default, unless it is a place in the room.
    void fill_leaf(int& value, const Field& field) {
        if (field.range.low == pixel_range.low && field.range.high == pixel_range.high) {
            value = 2 * random_.between(0, 120);
        } else if (random_.one_in(2)) {
            value = std::clamp(value + random_.between(-3, 5), field.range.low, field.range.high);
        }
    }
    void fill_leaf(bool& value, const Field& /*field*/) { value = value != random_.one_in(3); }
    void fill_leaf(Cell& value, const Field& /*field*/) {
        value = {random_.between(0, 30), random_.between(top_row, 13)};
    }
    /// Some hang from the top of the room.
    void fill_leaf(Point& value, const Field& /*field*/) {
        value = {2 * random_.between(0, 120),
                 random_.one_in(4) ? 8 * top_row : 8 * random_.between(top_row, 13)};
    }
    void fill_leaf(RoomId& value, const Field& /*field*/) { value = RoomId{random_.between(0, rooms_ - 1)}; }
    void fill_leaf(TileSymbol& value, const Field& /*field*/) {
        value = symbol(U"==##/^~"[random_.between(0, 6)]);
    }
    void fill_leaf(SpriteRef& value, const Field& /*field*/) {
        value.name = random_.one_in(4) ? "gem" : "box";
    }
    void fill_leaf(FlagRef& value, const Field& /*field*/) {
        value.name = random_.one_in(6) ? "spare" : "lever";
    }
    static void fill_leaf(GuardianRef& value, const Field& /*field*/) { value.name = "guard"; }
    static void fill_leaf(std::string& value, const Field& /*field*/) { value = "guard"; }

    Random& random_;
    int rooms_;
};

}  // namespace inkmine::test
