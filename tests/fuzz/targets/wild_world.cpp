#include "fuzz/targets/wild_world.hpp"

#include "support/random_rooms.hpp"
#include "world/random_world.hpp"

namespace inkmine::test {
namespace {

constexpr std::size_t word = 4;

std::uint64_t seed_of(std::string_view bytes) {
    std::uint64_t seed = 0;
    for (const char byte : bytes.substr(0, word)) seed = seed << 8 | static_cast<unsigned char>(byte);
    return seed * 0x9E3779B97F4A7C15U;
}

/// Makes one change to a world.
class Mutation {
public:
    explicit Mutation(std::uint64_t seed) : random_{seed}, model_{~seed} {}

    void apply(World& world) {
        Room& room = random_.pick(world.rooms);
        switch (random_.between(0, 15)) {
            case 0: return resize(room.cells);
            case 1: return change_sprite(world);
            case 2: return add_tune(world);
            case 3: return scatter(world, room);
            case 4: return change(world, {});
            case 5: return change(world.tiles, {0, 64});
            case 6: return change(room.triggers, {0, max_triggers});
            case 7:
            case 8: return change(room, {});
            case 9:
            case 10:
            case 11: return change(room.fixtures, {0, max_fixtures});
            default: return change(room.guardians, {0, max_guardians});
        }
    }

private:
    /// Walks down to one part of a value. Pictures and the list of rooms have rules of their own.
    template <class T>
    void change(T& value, Range range) {
        if constexpr (std::same_as<T, std::vector<Sprite>> || std::same_as<T, std::vector<Room>>) {
            return;
        } else if constexpr (Record<T>) {
            change_field(value);
        } else if constexpr (Optional<T>) {
            value && !random_.one_in(3) ? change(*value, range) : model_.fill(value, range);
        } else if constexpr (List<T>) {
            change_list(value, range);
        } else if constexpr (Choice<T>) {
            std::visit([&](auto& record) { this->change_field(record); }, value);
        } else if constexpr (std::same_as<T, int>) {
            value = extreme(value, range);
        } else if constexpr (std::same_as<T, Point> || std::same_as<T, Cell>) {
            auto& [across, down] = value;
            change(random_.one_in(2) ? across : down, range);
        } else {
            model_.fill(value, range);
        }
    }

    template <class T>
    void change_field(T& record) {
        int count = 0;
        T::describe([&](auto, const Field&) { ++count; });
        int countdown = random_.between(0, std::max(count, 1) - 1);
        T::describe([&](auto member, const Field& field) {
            if (countdown-- == 0) this->change(record.*member, field.range);
        });
    }

    template <class T>
    void change_list(std::vector<T>& list, Range range) {
        const int size = static_cast<int>(list.size());
        if (size < range.high && (size == 0 || random_.one_in(5)))
            return list.push_back(model_.make<T>(list_element_range));
        if (size > range.low && random_.one_in(12)) return list.pop_back();
        if (random_.one_in(16))
            return list.resize(std::max(size, std::min(range.high, 40)), T{random_.pick(list)});
        change(random_.pick(list), list_element_range);
    }

    int extreme(int value, Range range) {
        const std::array choices{range.low,
                                 range.low + 1,
                                 range.high - 1,
                                 range.high,
                                 0,
                                 -value,
                                 value - 1,
                                 value + 1,
                                 value + random_.between(-32, 32),
                                 random_.between(range.low, range.high)};
        return std::clamp(random_.pick(choices), range.low, range.high);
    }

    /// The cells repeat, and things stay where they were.
    void resize(Grid& cells) {
        Grid other{extreme(cells.width(), {Grid::columns, Grid::max_columns}),
                   extreme(cells.height(), {Grid::rows, Grid::max_rows})};
        other.area().for_each([&](Cell cell) {
            other[cell] = cells[{cell.column % cells.width(), cell.row % cells.height()}];
        });
        cells = std::move(other);
    }

    void scatter(const World& world, Room& room) {
        if (world.tiles.empty()) return;
        const Block block{random_.pick(world.tiles).symbol};
        const int rarity = 1 << random_.between(0, 5);
        room.cells.area().for_each([&](Cell cell) {
            if (random_.one_in(rarity)) room.cells[cell] = block;
        });
    }

    void change_sprite(World& world) {
        std::vector<std::string> names{"player", "font"};
        for_each_field<SpriteRef>(world.rooms,
                                  [&](const SpriteRef& sprite) { names.push_back(sprite.name); });
        const std::string& name = random_.pick(names);
        const Range sides{1, SpriteSheet::max_side};
        Sprite frame{{extreme(16, sides), extreme(16, sides)}};
        for (int y = 0; y < frame.size().height; ++y) {
            for (int x = y % 2; x < frame.size().width; x += 2) frame.set_pixel({x, y}, true);
        }
        const bool small = frame.size().width * frame.size().height < 400;
        const int frames = small && random_.one_in(2) ? 96 : random_.between(1, small ? 9 : 2);
        world.sprites[name] = {random_.one_in(2), std::vector<Sprite>(frames, frame)};
        if (name == "font") world.font = SpriteRef{name};
        if (random_.one_in(6)) random_.pick(world.rooms).backdrop = SpriteRef{name};
    }

    void add_tune(World& world) {
        static constexpr auto lines =
            name_list("", "- - r", "C0 B8 | Cb0", "C0 - B8 r", "r r r r", "E4 G#4 Bb2 -");
        Tune tune = model_.make<Tune>();
        for (std::string& line : tune.melody) line = random_.pick(lines);
        for (std::string& line : tune.bass) line = random_.pick(lines);
        world.tune = TuneRef{tune.name};
        world.tunes.insert(world.tunes.begin(), std::move(tune));
    }

    Random random_;
    RandomModel model_;
};

}  // namespace

World wild_world(std::string_view recipe) {
    Random random{seed_of(recipe)};
    const auto rules = static_cast<Preset>(std::max(0, random.between(-2, 2)));
    World world =
        random.one_in(6) ? random_world(seed_of(recipe)) : random_rooms(random, rules, Mechanics::all);
    for (std::size_t at = word; at + word <= recipe.size(); at += word)
        Mutation{seed_of(recipe.substr(at))}.apply(world);
    return world;
}

std::string wild_recipe(std::uint64_t seed, int changes) {
    Random random{seed};
    std::string recipe(word * (changes + 1), '\0');
    for (char& byte : recipe) byte = static_cast<char>(random.between(0, 255));
    return recipe;
}

}  // namespace inkmine::test
