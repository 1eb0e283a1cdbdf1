// Colours, sprites, the store and text, by example.
#include <inkmine/display/image.hpp>
#include <inkmine/display/sprite_store.hpp>

#include "support/catch.hpp"

#include <set>

using namespace inkmine;
using test::says;
using Art = std::vector<std::string>;

TEST_CASE("Colours have level 215, or 255 when bright") {
    CHECK(spectrum_palette[palette_index(Colour::blue, false)] == Rgb{0, 0, 215});
    CHECK(spectrum_palette[palette_index(Colour::red, false)] == Rgb{215, 0, 0});
    CHECK(spectrum_palette[palette_index(Colour::green, true)] == Rgb{0, 255, 0});
    CHECK(spectrum_palette[palette_index(Colour::yellow, true)] == Rgb{255, 255, 0});
    CHECK(spectrum_palette[palette_index(Colour::black, true)] == Rgb{});
}

TEST_CASE("Flash exchanges ink and paper every 16 frames, in flashing cells only") {
    for (int frame = 0; frame < 5000; ++frame) {
        const bool swapped =
            flash_phase(std::chrono::duration<double>{(frame + 0.5) / 50.08}) == FlashPhase::swapped;
        REQUIRE(swapped == (frame / 16 % 2 == 1));
    }
    Canvas canvas{{16, 8}};
    canvas.draw(Sprite::from_art({"#."}), {}, {.ink = Colour::red, .paper = Colour::blue, .flash = true});
    Palette palette = spectrum_palette;
    palette[2] = {1, 2, 3};
    const Image normal = to_image(canvas, FlashPhase::normal, palette),
                swapped = to_image(canvas, FlashPhase::swapped, palette);
    CHECK(normal.at({0, 0}) == palette[2]);
    CHECK(normal.at({1, 0}) == palette[1]);
    CHECK(swapped.at({0, 0}) == palette[1]);
    CHECK(swapped.at({1, 0}) == palette[2]);
    CHECK(swapped.at({8, 0}) == palette[0]);
}

TEST_CASE("The last thing drawn in a cell sets its colours, and keeps those it does not give") {
    const Sprite dot = Sprite::from_art({"#"});
    Canvas canvas{{8, 8}};
    canvas.draw(dot, {0, 0}, {.ink = Colour::red, .paper = Colour::blue, .bright = true});
    canvas.draw(dot, {7, 7}, {.ink = Colour::green});
    CHECK(canvas.attribute({0, 0}) == Attribute::of(Colour::green, Colour::blue, true));
    canvas.draw(dot, {3, 3}, {.paper = Colour::black});
    CHECK(canvas.attribute({0, 0}) == Attribute::of(Colour::green, Colour::black, true));

    const Image before = to_image(canvas);
    canvas.set_cell_size(CellSize::one_by_one);
    CHECK(to_image(canvas) == before);
    canvas.draw(dot, {1, 0}, {.ink = Colour::cyan});
    CHECK(canvas.attribute({0, 0}).ink() == Colour::green);
    canvas.set_cell_size(CellSize::eight_by_two);
    CHECK(canvas.attribute({1, 0}).ink() == Colour::green);
}

TEST_CASE("Text art and bytes make the same sprite") {
    const Sprite sprite = Sprite::from_art({"#........#", " ##      ."});
    const std::array<std::uint8_t, 4> bytes{0x80, 0x7F, 0x60, 0x00};  // With bits set beyond the width.
    CHECK(Sprite::from_bytes({10, 2}, bytes) == sprite);
    CHECK(sprite.art() == Art{"#........#", ".##......."});
    CHECK(flipped(sprite, Flip::both).art() == Art{".......##.", "#........#"});
}

TEST_CASE("A bad sprite is refused with the cause") {
    CHECK_THROWS_WITH(Sprite::from_art({"##", "#é"}), says("line 2 has \"é\""));
    CHECK_THROWS_WITH(Sprite::from_art({"##", "#"}), says("line 2 is 1 pixel wide"));
    CHECK_THROWS_WITH(Sprite::from_bytes({9, 2}, {}), says("takes 4 bytes"));
    CHECK_THROWS_WITH(Sprite(Size{-1, 8}), says("-1×8"));
}

TEST_CASE("A handle keeps to its name as sprites are added and replaced") {
    SpriteStore store;
    const auto key = store.add_art("key", {"#.#"});
    const std::array<std::uint8_t, 1> bytes{0x40};
    const auto dot = store.add_bytes("dot", {2, 1}, bytes);
    CHECK(store[key].art() == Art{"#.#"});
    CHECK(store.add_art("key", {"#", "#"}) == key);
    CHECK(store[key].art() == Art{"#", "#"});
    CHECK(store["dot"].art() == Art{".#"});
    CHECK(store.handle("dot") == dot);
    CHECK(store.names() == std::vector<std::string_view>{"dot", "key"});
}

TEST_CASE("The store's errors name the sprite") {
    SpriteStore store;
    CHECK_THROWS_WITH(store["wily"], says("no sprite called \"wily\""));
    CHECK_THROWS_WITH(store.add_art("key", {"#x"}), says("sprite \"key\": line 1"));
    CHECK_FALSE(store.find("key"));
}

TEST_CASE("The built-in font has 96 different 8×8 characters, and only the space is blank") {
    std::set<Lines> shapes;
    for (const Sprite& glyph : Font::spectrum().glyphs()) {
        REQUIRE(glyph.size() == Size{8, 8});
        shapes.insert(glyph.lines({}));
    }
    CHECK(shapes.size() == 96);
    CHECK(Font::spectrum().glyph(U' ').lines({}) == 0);
}

TEST_CASE("A character that the font lacks prints as its nearest one") {
    const auto printed = [](std::string_view text) {
        Canvas canvas{{256, 16}};
        canvas.print(text, {});
        return canvas;
    };
    CHECK(printed("↑£©") == printed("^`\x7F"));
    CHECK(printed("ÀÉîõüÿ Łódź Šťastný ſ Ț") == printed("AEiouy Lodz Stastny s T"));
    CHECK(printed("“It’s” – —") == printed("\"It's\" - -"));
    CHECK(printed("Cafe\u0301s\r\nb") == printed("Cafes\nb"));
    CHECK(printed("Ω😀\x01\xFF!") == printed("????"
                                            "!"));
}

TEST_CASE("Printing draws each glyph after the one before, at any pixel") {
    std::vector<Sprite> glyphs(Font::glyph_count, Sprite::from_art({"#.#.", ".##.", "#..."}));
    glyphs['i' - 32] = Sprite::from_art({"#.", "#."});
    const Font font{glyphs};
    const Pen pen{.ink = Colour::red, .paper = Colour::cyan};
    Canvas canvas{{16, 16}}, expected = canvas;
    canvas.print("aia\ni", {-1, 6}, pen, font);
    expected.draw(font.glyph('a'), {-1, 6}, pen);
    expected.draw(font.glyph('i'), {3, 6}, pen);
    expected.draw(font.glyph('a'), {5, 6}, pen);
    expected.draw(font.glyph('i'), {-1, 9}, pen);
    CHECK(canvas == expected);
    CHECK(font.measure("aia\ni") == Size{10, 6});
    CHECK_THROWS_WITH(Font{std::vector<Sprite>(95)}, says("96 glyphs, not 95"));
}

TEST_CASE("Images enlarge and paste pixel for pixel") {
    Image small{{2, 1}};
    small.at({1, 0}) = {9, 9, 9};
    Image expected{{6, 3}};
    paste(expected, Image{{3, 3}, {9, 9, 9}}, {3, 0});
    CHECK(enlarged(small, 3) == expected);
}
