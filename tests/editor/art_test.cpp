#include <inkmine/base/files.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/world/problems.hpp>

#include "editor/document/art/artwork.hpp"
#include "editor/driver.hpp"
#include "samples/samples.hpp"
#include "support/catch.hpp"

using namespace inkmine;
using namespace inkmine::test;
using editor::art::Frames;

namespace {

/// The editor with its art workspace open.
struct Artist : Driver {
    explicit Artist(World world = starter_world()) : Driver{std::move(world)} { tap(Key::f2); }

    const Tile& tile() { return *world().find_tile(room(), editor().brush()); }
    const Frames& frames() {
        return editor().art_sprite() ? world().sprites.at(*editor().art_sprite()).frames : tile().frames;
    }
    Point pixel(int x, int y) {
        const Rect pixels = box("art/pixels");
        const int zoom = pixels.width / frames()[0].width();
        return {pixels.x + x * zoom + zoom / 2, pixels.y + y * zoom + zoom / 2};
    }
    void blank_tile() {
        click("art/new-tile");
        click("art/clear");
    }
    void import(const std::filesystem::path& file) {
        click("art/import");
        enter("browser/name", path_text(file));
    }
};

}  // namespace

TEST_CASE("A fast drag over the pixels is unbroken and one undo step, even straight after typing") {
    Artist artist;
    artist.blank_tile();
    CHECK(artist.world().tiles.size() == starter_world().tiles.size() + 1);
    artist.click("tile/name");
    artist.type("!");
    const World before = artist.world();
    artist.drag(artist.pixel(0, 0), artist.pixel(7, 7));
    CHECK(artist.frames()[0].lines({}) == 0x0102040810204080);
    artist.click(artist.pixel(0, 0), PointerButton::right);
    CHECK(artist.frames()[0].lines({}) == 0x0102040810204000);
    artist.control(Key::z);
    artist.control(Key::z);
    CHECK(artist.world() == before);
}

TEST_CASE("A shape keeps only its last outline, a fill stays inside it, and Escape drops a stroke") {
    Artist artist;
    artist.blank_tile();
    artist.tap(Key::r);
    artist.move(artist.pixel(0, 0));
    artist.press();
    artist.move(artist.pixel(7, 7));
    artist.move(artist.pixel(3, 2));
    artist.release();
    CHECK(artist.frames()[0].lines({}) == 0xF090F0);
    artist.tap(Key::f);
    artist.click(artist.pixel(1, 1));
    artist.tap(Key::l);
    artist.move(artist.pixel(0, 7));
    artist.press();
    artist.tap(Key::escape);
    artist.move(artist.pixel(7, 7));
    artist.release();
    CHECK(artist.frames()[0].lines({}) == 0xF0F0F0);
}

TEST_CASE("Frames are added, transformed, dragged, pasted over and deleted") {
    Artist artist;
    artist.click("art/new-tile");
    const Sprite top = Sprite::from_lines(0xFF), lower = Sprite::from_lines(0xFF00), blank{{8, 8}};
    artist.tap(Key::d);
    artist.click("art/shift-down");
    artist.click("art/add-frame");
    CHECK(artist.frames() == Frames{top, lower, blank});
    artist.drag(artist.middle("art/frame/1"), artist.middle("art/frame/3"));
    CHECK(artist.frames() == Frames{lower, blank, top});
    artist.control(Key::c);
    artist.click("art/frame/2");
    artist.control(Key::v);
    artist.tap(Key::left);
    artist.click("art/delete-frame");
    artist.click("art/all-frames");
    artist.click("art/shift-down");
    CHECK(artist.frames() == Frames{lower, lower});
}

TEST_CASE("A sprite is renamed and resized as it is typed, and loses nothing on the way") {
    Artist artist;
    artist.click("art/sprite/player");
    const Sprite first = artist.frames()[0];
    artist.click("sprite/width");
    artist.type("2");
    artist.type("4");
    artist.tap(Key::enter);
    CHECK(artist.frames()[0] == editor::art::resized(first, {24, 16}));
    artist.enter("sprite/name", "cat");
    CHECK(artist.world().player.name == "player");
    artist.enter("sprite/name", "hero %s##");
    CHECK(artist.world().player.name == "hero %s##");
    artist.click("sprite/name");
    artist.type("x");
    artist.type("y");
    for (int i = 0; i < 3; ++i) artist.control(Key::z);
    CHECK(artist.world() == starter_world());
}

TEST_CASE("A tile's symbol and home can change, and deleting what is in use asks first") {
    Artist artist;
    artist.click("art/tile/#");
    artist.enter("tile/symbol", "é");
    artist.click("tile/shared");
    CHECK(artist.room().tiles.at(0).symbol == symbol(U'é'));
    artist.click("art/delete");
    artist.tap(Key::escape);
    CHECK(artist.room().tiles.size() == 1);
    artist.click("art/sprite/player");
    artist.click("art/delete");
    artist.click("delete/replacement");
    artist.click("delete/with/cat");
    artist.click("delete/ok");
    CHECK(artist.world().player.name == "cat");
    CHECK(find_problems(artist.world()).empty());
}

TEST_CASE("A backdrop can be drawn on to its last pixel, and zooming keeps the pixel under the pointer") {
    Artist artist;
    artist.click("art/new-sprite");
    artist.click("new-sprite/backdrop");
    artist.click("new-sprite/ok");
    artist.click(artist.pixel(255, 63));
    CHECK(artist.frames()[0].pixel({255, 63}));
    const Point point = artist.pixel(40, 32);
    artist.move(point);
    artist.wheel(3);
    CHECK(artist.box("art/pixels").width > 1024);
    artist.click(point);
    CHECK(artist.frames()[0].pixel({40, 32}));
}

TEST_CASE("Sheets and fonts are imported, and a bad file changes nothing") {
    const ScratchFolder folder;
    Image picture{{32, 16}};
    picture.at({17, 1}) = {255, 0, 0};
    write_file(folder / "imp.png", encode_png(picture));
    write_file(folder / "bold.ch8", std::string(768, '\x7E'));
    write_file(folder / "bad.png", "text");
    Artist artist;
    artist.import(folder / "bad.png");
    CHECK(artist.editor().message().text == "bad.png: this is not a PNG picture");
    CHECK(artist.world() == starter_world());

    artist.import(folder / "imp.png");
    artist.click("import/ok");
    CHECK(artist.editor().art_sprite() == "imp");
    CHECK(artist.frames().at(1).pixel({1, 1}));
    artist.import(folder / "imp.png");
    artist.click("import/tiles");
    artist.click("import/ok");
    CHECK(artist.tile().attribute() == Attribute::of(Colour::red, Colour::black, true));

    artist.editor().import_art(folder / "bold.ch8");
    artist.settle();
    CHECK(artist.world().font == SpriteRef{"bold"});
    artist.tap(Key::d);
    CHECK(artist.frames().size() == 96);
    CHECK(artist.shell().widgets().shortened.empty());
}

TEST_CASE("The clash preview shows the player in the room's colour for him") {
    const auto preview_with = [](Colour world_ink, std::optional<Colour> room_ink) {
        World world = starter_world();
        world.player_ink = world_ink;
        world.rooms[0].player_ink = room_ink;
        Artist artist{world};
        const Rect box = artist.box("art/clash");
        const Image screen = artist.screenshot();
        Image preview{box.size()};
        for (int y = 0; y < box.height; ++y) {
            for (int x = 0; x < box.width; ++x) preview.at({x, y}) = screen.at(box.corner() + Point{x, y});
        }
        return preview;
    };
    const Image recoloured = preview_with(Colour::white, Colour::green);
    CHECK((recoloured == preview_with(Colour::green, {})));
    CHECK((recoloured != preview_with(Colour::white, {})));
}

TEST_CASE("A world with no art at all can be given some") {
    Artist artist{World{}};
    artist.click("art/new-tile");
    CHECK(artist.shows("art/pixels"));
    artist.control(Key::z);
    CHECK_FALSE(artist.document().unsaved());
}

TEST_CASE("Undo while typing a number writes nothing back") {
    Artist artist;
    artist.click("art/sprite/player");
    artist.click("sprite/width");
    artist.type("24");
    REQUIRE(artist.frames()[0].width() == 24);
    artist.control(Key::z);
    artist.type("8");
    artist.tap(Key::enter);
    CHECK(artist.world() == starter_world());
    CHECK(artist.document().redo_label());
}

TEST_CASE("Only a crumbling tile shows its health") {
    Artist artist;
    artist.blank_tile();
    CHECK_FALSE(artist.shows("tile/health"));
    artist.click("tile/traits/crumbling");
    CHECK(artist.shows("tile/health"));
}
