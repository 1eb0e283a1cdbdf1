#pragma once
// Random worlds for property tests. They are made from the `describe` lists, so a new field or kind is
// covered as soon as it is added to the model.

#include <inkmine/world/world.hpp>

#include "support/random.hpp"

#include <algorithm>

namespace inkmine::test {

/// Fills any part of the world model with values that its file can hold. They need not make sense: some
/// references lead nowhere, and things may lie outside their rooms.
class RandomModel {
public:
    explicit RandomModel(std::uint64_t seed) : random_{seed} {}

    template <class T>
    [[nodiscard]] T make(Range range = any_length) {
        T value{};
        fill(value, range);
        return value;
    }

    /// `range` is that of the value's field.
    template <class T>
    void fill(T& value, Range range = any_length) {
        if constexpr (Record<T>) {
            T::describe([&](auto member, const Field& field) {
                const bool keeps_default =
                    !field.key.empty() && field.need == Need::optional && random_.one_in(4);
                if (!keeps_default) this->fill(value.*member, field.range);
            });
            mend(value);
        } else if constexpr (Optional<T>) {
            value.reset();
            if (!random_.one_in(3)) value = make<typename T::value_type>(range);
        } else if constexpr (List<T>) {
            value.resize(random_.between(range.low, std::min(range.high, range.low + 4)));
            for (auto& element : value) fill(element, list_element_range);
        } else if constexpr (Choice<T>) {
            int countdown = random_.between(0, static_cast<int>(std::variant_size_v<T>) - 1);
            for_each_kind<T>([&]<class Kind>(const Kind&) {
                if (countdown-- == 0) value = make<Kind>();
            });
        } else if constexpr (Named<T>) {
            value = static_cast<T>(random_.between(0, static_cast<int>(names_of(value).size()) - 1));
        } else {
            fill_leaf(value, range);
        }
    }

private:
    /// Few, so that references often find their targets and rooms sometimes share a name.
    static constexpr auto texts = name_list("", "player", "gem", "7", "Pump House", "\"Quoted\" \\ /",
                                            "Café Łódź ©£", "tab\tline\n\r\x01\x7F", " padded ", "🦇");
    static constexpr std::u32string_view symbols = U"..#= \"\\\né█🦇";

    /// The rules that span several fields.
    static void mend(auto& /*record*/) {}
    void mend(Tile& tile) {
        for (Sprite& frame : tile.frames) frame = sprite({8, 8});
    }
    void mend(SpriteSheet& sheet) {
        for (Sprite& frame : sheet.frames) frame = sprite(sheet.frames.front().size());
    }
    void mend(World& world) {
        int next = 0;
        for (Room& room : world.rooms) {
            if (random_.one_in(4)) next += random_.between(1, 3);
            room.id = RoomId{next++};
        }
    }

    /// Favours the ends of the range, and what lies within a room.
    int number(Range range) {
        if (random_.one_in(6)) return random_.one_in(2) ? range.low : range.high;
        if (random_.one_in(3)) return random_.between(range.low, range.high);
        return std::clamp(random_.between(0, random_.one_in(2) ? 15 : 120), range.low, range.high);
    }

    Sprite sprite(Size size) {
        Sprite picture{size};
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) picture.set_pixel({x, y}, random_.one_in(2));
        }
        return picture;
    }

    void fill_leaf(int& value, Range range) { value = number(range); }
    void fill_leaf(bool& value, Range /*range*/) { value = random_.one_in(2); }
    void fill_leaf(std::string& value, Range /*range*/) { value = random_.pick(texts); }
    void fill_leaf(Point& value, Range range) { value = {number(range), number(range)}; }
    void fill_leaf(Cell& value, Range range) { value = {number(range), number(range)}; }
    void fill_leaf(RoomId& value, Range /*range*/) { value = RoomId{random_.between(0, 4)}; }
    void fill_leaf(TileSymbol& value, Range /*range*/) { value = symbol(random_.pick(symbols)); }
    void fill_leaf(Sprite& value, Range /*range*/) {
        value = sprite({random_.between(1, 20), random_.between(1, 20)});
    }
    template <class Tag>
    void fill_leaf(Reference<Tag>& value, Range /*range*/) {
        fill(value.name);
    }
    void fill_leaf(Traits& value, Range /*range*/) {
        value = {};
        for (int count = random_.between(0, 3); count > 0; --count) value.set(make<Trait>());
    }
    void fill_leaf(Grid& grid, Range /*range*/) {
        if (random_.one_in(4)) grid = {random_.between(Grid::columns, 50), random_.between(Grid::rows, 24)};
        grid.area().for_each([&](Cell cell) {
            grid[cell] = {make<TileSymbol>()};
            if (random_.one_in(200)) grid[cell].health = static_cast<std::uint8_t>(number({0, 255}));
        });
    }
    void fill_leaf(SpriteSheets& sheets, Range /*range*/) {
        for (int count = random_.between(0, 6); count > 0; --count) fill(sheets[make<std::string>()]);
    }

    Random random_;
};

/// A well-formed world with at least one room. The same seed gives the same world.
[[nodiscard]] inline World random_world(std::uint64_t seed) {
    RandomModel model{seed};
    World world;
    while (world.rooms.empty()) world = model.make<World>();
    return world;
}

}  // namespace inkmine::test
