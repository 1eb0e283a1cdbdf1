#include <inkmine/world/world_file.hpp>

#include "editor/document/rooms/clip.hpp"
#include "editor/document/rooms/painting.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

using namespace inkmine;
using namespace inkmine::editor;

namespace {

using Rows = std::vector<std::string>;

/// A room with these rows in its top left corner.
Room room_with(const Rows& rows) {
    Room room;
    Area{{}, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}.for_each(
        [&](Cell cell) { room.cells[cell] = {symbol(rows[cell.row][cell.column])}; });
    return room;
}

Rows corner_of(const Room& room, int width, int height) {
    Rows rows(height);
    Area{{}, width, height}.for_each(
        [&](Cell cell) { rows[cell.row] += symbol_text(room.cells[cell].tile); });
    return rows;
}

Tile tile_called(const std::string& name, char32_t character, Traits traits = {}) {
    return {.symbol = symbol(character), .name = name, .traits = traits};
}

}  // namespace

TEST_CASE("Fill stops at other tiles and does not leak through corners, but replace-all reaches everywhere") {
    Room room = room_with({"==#=", "=#==", "#==="});
    Room replaced = room;
    paint(room, joined_cells(room, {0, 0}), {symbol('B')});
    CHECK(corner_of(room, 4, 3) == Rows{"BB#=", "B#==", "#==="});
    paint(replaced, matching_cells(replaced, {0, 0}), {symbol('B')});
    CHECK(corner_of(replaced, 4, 3) == Rows{"BB#B", "B#BB", "#BBB"});
    CHECK(joined_cells(room, {-1, 0}).empty());
    CHECK(matching_cells(room, {32, 0}).empty());
}

TEST_CASE("A selection is the part of its rectangle inside the room") {
    const Room room;
    CHECK(area_between(room, {5, 4}, {2, 3}) == Area{{2, 3}, 4, 2});
    CHECK(area_between(room, {-9, 14}, {1, 99}) == Area{{0, 14}, 2, 2});
    CHECK_FALSE(area_between(room, {32, 0}, {40, 5}));
}

TEST_CASE("Only a crumbling block has its own health, and only where its tile's differs") {
    const World world = starter_world();
    Room room = room_with({"%#%"});
    set_health(world, room, {{}, 2, 1}, 3);
    CHECK(room.cells[{0, 0}] == Block{symbol('%'), 3});
    CHECK(room.cells[{1, 0}] == Block{symbol('#')});
    CHECK(block_text(world, room, room.cells[{0, 0}]) == "Crumbling earth: crumbling, health 3");
    CHECK(health_of(world, room, room.cells[{2, 0}]) == 8);
    set_health(world, room, {{}, 2, 1}, 8);
    CHECK(room == room_with({"%#%"}));
}

TEST_CASE("A clip's background erases or is skipped, as asked") {
    const World world = starter_world();
    const Clip clip{world, room_with({"#.#"}), {{}, 3, 1}};
    Room room = room_with({"BBB", "BBB"});
    room.background = symbol('*');
    clip.put(world, room, {0, 0}, Blanks::skip);
    clip.put(world, room, {0, 1}, Blanks::erase);
    CHECK(corner_of(room, 3, 2) == Rows{"#B#", "#*#"});
    CHECK(room.tiles.empty());
}

TEST_CASE("A clip brings its tiles along once, and never changes what a symbol means") {
    World world = starter_world();
    world.tiles.push_back(tile_called("Bark", 'b'));
    Room from = room_with({"123#"}), to = room_with({"....", "2a.#"});
    from.tiles = {tile_called("Moss", '1'), tile_called("Rust", '2'), tile_called("Slime", '3')};
    to.tiles = {tile_called("Tar", '2'), tile_called("Slime", '9'), tile_called("Not brick", '#')};
    const Clip clip{world, from, {{}, 4, 1}};
    clip.put(world, to, {}, Blanks::erase);
    // The symbol a is in use though it has no tile, and b is a shared tile.
    CHECK(corner_of(to, 4, 2) == Rows{"1c9d", "2a.#"});
    CHECK(world.find_tile(to, symbol('c'))->name == "Rust");
    CHECK(world.find_tile(to, symbol('d'))->name == "Red brick");
    CHECK(world.find_tile(to, symbol('2'))->name == "Tar");
    const Room once = to;
    clip.put(world, to, {}, Blanks::erase);
    CHECK(to == once);
}

TEST_CASE("A tile redrawn since it was copied is pasted as it is now") {
    World world = starter_world();
    Room& room = world.rooms[0];
    Clip clip{world, room, {{}, 1, 1}};
    std::ranges::find(world.tiles, symbol('#'), &Tile::symbol)->frames[0].clear();
    clip.refresh(world);
    clip.put(world, room, {5, 5}, Blanks::erase);
    CHECK(room.cells[{5, 5}].tile == symbol('#'));
    CHECK(room.tiles.empty());
}

TEST_CASE("Flipping across exchanges stairs and conveyors for their mirror images, where there are any") {
    World world = starter_world();
    Room room = room_with({"/<<#", "%..."});
    room.cells[{0, 1}].health = 2;
    // A worse match than the starter's own.
    room.tiles = {tile_called("Other stairs", 's', {Trait::ramp_left})};
    const auto flipped = [&] {
        Clip clip{world, room, {{}, 4, 2}};
        clip.flip_across(world, room);
        Room result = room;
        clip.put(world, result, {}, Blanks::erase);
        return result;
    };
    CHECK(corner_of(flipped(), 4, 2) == Rows{"#>>\\", "...%"});
    CHECK(flipped().cells[{3, 1}].health == 2);
    std::erase_if(world.tiles, [](const Tile& tile) { return tile.symbol == symbol('>'); });
    CHECK(corner_of(flipped(), 4, 1) == Rows{"#<<\\"});
}

TEST_CASE("A clip flipped twice and put anywhere in another world keeps each cell's tile, and can be saved") {
    const World source = starter_world();
    test::Random random{7};
    for (int round = 0; round < 40; ++round) {
        Room from;
        from.cells.area().for_each([&](Cell cell) { from.cells[cell] = {random.pick(source.tiles).symbol}; });
        World other{.rooms = {Room{}}};
        for (const Tile& tile : source.tiles) {
            if (random.one_in(2))
                other.tiles.push_back(tile_called("Clash", static_cast<char32_t>(tile.symbol)));
        }
        const auto any_cell = [&] { return Cell{random.between(0, 31), random.between(0, 15)}; };
        const Area area = *area_between(from, any_cell(), any_cell());
        Clip clip{source, from, area};
        for (int twice = 0; twice < 2; ++twice) clip.flip_across(source, from), clip.flip_down();

        Room& to = other.rooms[0];
        const Cell ahead = any_cell(), shift = ahead - any_cell();
        clip.put(other, to, area.cell + shift, Blanks::erase);
        area.for_each([&](Cell cell) {
            if (!to.cells.contains(cell + shift) || from.cells[cell].tile == from.background) return;
            Tile pasted = *other.find_tile(to, to.cells[cell + shift].tile);
            pasted.symbol = from.cells[cell].tile;
            REQUIRE(pasted == *source.find_tile(from, pasted.symbol));
        });
        REQUIRE(parse_world(world_text(other)) == other);
    }
}
