#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "editor/document/art/art_import.hpp"
#include "editor/document/art/art_library.hpp"
#include "editor/document/document.hpp"
#include "editor/document/strokes.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/random.hpp"

using namespace inkmine;
using namespace inkmine::editor;
using namespace inkmine::editor::art;

namespace {

constexpr RoomId first_room{0}, second_room{1}, third_room{2};
constexpr TileRef brick{{}, symbol('#')};

/// The first room uses the shared brick, the second hides it with its own, and the third is bare.
World three_rooms() {
    World world;
    world.tiles = {{.symbol = symbol('.'), .name = "Air", .traits = {Trait::empty}},
                   {.symbol = symbol('#'), .name = "Brick", .traits = {Trait::wall}}};
    for (const char* name : {"player", "key", "sky"}) world.sprites[name].frames = {Sprite{{8, 8}}};
    for (int i = 0; i < 3; ++i) world.rooms.push_back({.id = RoomId{i}, .place = {i, 0}});
    world.rooms[0].cells[{1, 1}] = {symbol('#'), 3};
    world.rooms[0].triggers = {{.then = {SetTile{.tile = symbol('#')}}}};
    world.rooms[0].items = {{.sprite = {"key"}}};
    world.rooms[0].guardians = {Patroller{.sprite = {"key"}}};
    world.rooms[1].tiles = {{.symbol = symbol('#'), .name = "Moss"}};
    world.rooms[1].cells[{2, 2}] = {symbol('#')};
    world.rooms[1].backdrop = SpriteRef{"sky"};
    return world;
}

bool has_errors(const World& world) {
    return std::ranges::count(find_problems(world), Severity::error, &Problem::severity) > 0;
}

std::string name_at(const World& world, RoomId id, Cell cell) {
    const Room& room = *world.find_room(id);
    return world.find_tile(room, room.cells[cell].tile)->name;
}

}  // namespace

TEST_CASE("A line has both its ends and no gaps") {
    test::Random random{1};
    for (int i = 0; i < 200; ++i) {
        const Point from{random.between(-20, 20), random.between(-20, 20)}, to{random.between(-20, 20), 3};
        const std::vector<Point> line = line_between(from, to);
        REQUIRE(line.front() == from);
        REQUIRE(line.back() == to);
        for (std::size_t n = 1; n < line.size(); ++n) {
            const Point step = line[n] - line[n - 1];
            REQUIRE(std::max(std::abs(step.x), std::abs(step.y)) == 1);
        }
    }
}

TEST_CASE("A fill does not leak through a diagonal") {
    CHECK(flood_from(Point{}, {4, 4}, [](Point p) { return p.x + p.y != 3; }).size() == 6);
}

TEST_CASE("Shifts wrap round, and turning an oblong turns every frame") {
    const Sprite corner = Sprite::from_art({"##.", "..."});
    CHECK(transformed(corner, Transform::left) == Sprite::from_art({"#.#", "..."}));
    CHECK(transformed(corner, Transform::up) == Sprite::from_art({"...", "##."}));
    CHECK(transformed(corner, Transform::invert) == Sprite::from_art({"..#", "###"}));
    CHECK(resized(corner, {1, 3}) == Sprite::from_art({"#", ".", "."}));
    Frames frames{corner, corner};
    transform_frames(frames, 1, Transform::clear);
    transform_frames(frames, 0, Transform::rotate);
    CHECK(frames == Frames{Sprite::from_art({".#", ".#", ".."}), Sprite{{2, 3}}});
}

TEST_CASE("A new symbol reaches cells and triggers, and only the rooms that use the tile") {
    World world = three_rooms();
    CHECK(usage_of(world, brick).text() == "Used 2 times in 1 room.");
    Edit edit{world};
    change_symbol(edit, brick, symbol('B'));
    CHECK(edit.touched().rooms == std::vector{first_room});
    CHECK(world.rooms[0].cells[{1, 1}] == Block{symbol('B'), 3});
    CHECK(name_at(world, second_room, {2, 2}) == "Moss");
    CHECK_FALSE(has_errors(world));
    CHECK_THROWS_AS(change_symbol(edit, {second_room, symbol('#')}, symbol('.')), Error);
}

TEST_CASE("Sharing and unsharing a tile changes no room's look") {
    World world = three_rooms();
    Edit edit{world};
    CHECK(share_tile(edit, {second_room, symbol('#')}).symbol != symbol('#'));
    unshare_tile(edit, symbol('#'), third_room);
    CHECK(name_at(world, first_room, {1, 1}) == "Brick");
    CHECK(name_at(world, second_room, {2, 2}) == "Moss");
    CHECK(world.rooms[1].tiles.empty());
    CHECK(world.rooms[2].tiles.size() == 1);
    CHECK_FALSE(has_errors(world));
}

TEST_CASE("A deleted tile leaves background, and the last empty tile cannot go") {
    Document document{three_rooms()};
    document.edit("delete", [](Edit& edit) { delete_tile(edit, brick); });
    CHECK(document.world().rooms[0].cells[{1, 1}] == Block{});
    const auto delete_air = [](Edit& edit) { delete_tile(edit, {{}, symbol('.')}); };
    CHECK_THROWS_AS(document.edit("delete", delete_air), Error);
    document.edit("add",
                  [](Edit& edit) { add_tiles(edit, {}, {{.name = "Fog", .traits = {Trait::empty}}}); });
    document.edit("delete", delete_air);
    CHECK(name_at(document.world(), third_room, {}) == "Fog");
    CHECK_FALSE(has_errors(document.world()));
}

TEST_CASE("Renaming or deleting a sprite mends whatever used it") {
    World world = three_rooms();
    Edit edit{world};
    rename_sprite(edit, "key", "gem");
    rename_sprite(edit, "player", "hero");
    CHECK(edit.touched().rooms == std::vector{first_room});
    CHECK(world.player.name == "hero");
    CHECK_THROWS_AS(rename_sprite(edit, "gem", "hero"), Error);
    delete_sprite(edit, "sky", {});
    CHECK_FALSE(world.rooms[1].backdrop);
    delete_sprite(edit, "gem", "hero");
    CHECK(usage_of(world, "hero").text() == "The player. Used 2 times in 1 room.");
    CHECK_FALSE(has_errors(world));
    CHECK_THROWS_AS(delete_sprite(edit, "hero", {}), Error);
}

TEST_CASE("Any mix of library edits keeps a world valid, and undoes exactly") {
    Document document{*find_sample("lantern-lane")};
    const World& world = document.world();
    std::vector<World> history{world};
    test::Random random{7};
    for (int i = 0; i < 120; ++i) {
        const Room& room = random.pick(world.rooms);
        const TileRef tile =
            *resolve(world, room, random.pick(room.tiles.empty() ? world.tiles : room.tiles).symbol);
        const std::string sprite = std::next(world.sprites.begin(), i % std::ssize(world.sprites))->first;
        try {
            document.edit("edit", [&](Edit& edit) {
                switch (random.between(0, 7)) {
                    case 0: add_tiles(edit, tile.room, {tile_of(world, tile)}); break;
                    case 1: change_symbol(edit, tile, symbol(random.between('!', '~'))); break;
                    case 2:
                        tile.room ? share_tile(edit, tile) : unshare_tile(edit, tile.symbol, room.id);
                        break;
                    case 3: delete_tile(edit, tile); break;
                    case 4: add_sprite(edit, sprite, sheet_of(world, sprite)); break;
                    case 5: rename_sprite(edit, sprite, sprite + "é"); break;
                    case 6: delete_sprite(edit, sprite, world.player.name); break;
                    default:
                        change_frames(edit, tile,
                                      [](Frames& all) { transform_frames(all, 0, Transform::invert); });
                }
            });
        } catch (const Error&) {
            // Some are refused, and must then leave the world as valid as the others do.
        }
        REQUIRE_FALSE(has_errors(world));
        if (world != history.back()) history.push_back(world);
    }
    CHECK(history.size() > 80);
    CHECK(parse_world(world_text(world)) == world);
    for (; !history.empty(); history.pop_back(), document.undo()) REQUIRE(world == history.back());
}

TEST_CASE("A Spectrum picture is cut into tiles with exactly its colours") {
    const Sprite shape = Sprite::from_lines(0x0123456789ABCDEF);
    for (int bits = 0; bits < 128; ++bits) {
        const Attribute colours{static_cast<std::uint8_t>(bits)};
        if (colours.ink() <= colours.paper()) continue;
        Canvas canvas{{24, 8}};
        for (const int x : {0, 16}) canvas.draw(shape, {x, 0}, Tint::all(colours), Mode::merge);
        const std::vector<Tile> tiles = cut_tiles(to_image(canvas), "cave");
        REQUIRE(tiles.size() == 1);
        CHECK(tiles[0].attribute() == colours);
        CHECK(tiles[0].frames == Frames{shape});
    }
}

TEST_CASE("A sheet is cut into frames, with dark as paper") {
    Image picture{{7, 2}, {30, 30, 30}};
    CHECK_THROWS_WITH(cut_frames(picture, {2, 2}), test::says("nothing to import"));
    picture.at({3, 1}) = {0, 0, 215};
    CHECK(cut_frames(picture, {2, 2}) == Frames{Sprite{{2, 2}}, Sprite::from_art({"..", ".#"})});
    CHECK(cut_frames(picture, {2, 2}, InkIs::dark).back() == Sprite::from_art({"#.", "#."}));
    CHECK_THROWS_AS(cut_frames(Image{{64, 64}, {255, 255, 255}}, {2, 2}), Error);
}

TEST_CASE("A file that is no picture or font is refused by name") {
    const test::ScratchFolder folder;
    write_file(folder / "notes.png", "hello");
    World world = three_rooms();
    Edit edit{world};
    CHECK_THROWS_WITH(load_picture(folder / "notes.png"), "notes.png: this is not a PNG picture");
    CHECK_THROWS_WITH(import_font(edit, folder / "notes.png"), test::says("notes.png: a font has 768 bytes"));
    CHECK(world == three_rooms());
}
