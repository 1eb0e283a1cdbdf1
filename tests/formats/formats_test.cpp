#include <inkmine/formats/font_file.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/formats/scr.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"

#include <png.h>
#include <zlib.h>

using namespace inkmine;
using test::says;

namespace {

std::string noise(std::size_t size) {
    test::Random random{size};
    std::string bytes(size, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random.between(0, 255));
    return bytes;
}

}  // namespace

TEST_CASE("A .scr file has the layout of the Spectrum's screen memory") {
    CHECK(scr_offset({8, 0}) == 1);
    CHECK(scr_offset({0, 1}) == 256);
    CHECK(scr_offset({0, 8}) == 32);
    CHECK(scr_offset({0, 64}) == 2048);
    CHECK(scr_offset({255, 191}) == 6143);
    std::string bytes(6912, '\0');
    bytes[256 + 32 + 1] = 0x40;
    bytes[6144 + 32 + 1] = 0x4A;
    const Canvas canvas = decode_scr(bytes);
    CHECK(canvas.pixels().pixel({9, 9}));
    CHECK(canvas.attribute({9, 9}) == Attribute::of(Colour::red, Colour::blue, true));
}

TEST_CASE("Reading then writing a .scr changes nothing, at any cell size") {
    const std::string bytes = noise(6912);
    Canvas canvas = decode_scr(bytes);
    CHECK(encode_scr(canvas) == bytes);
    canvas.set_cell_size(CellSize::one_by_one);
    CHECK(encode_scr(canvas) == bytes);
}

TEST_CASE("A .scr without attributes is black on white") {
    const std::string bytes = noise(6144);
    CHECK(encode_scr(decode_scr(bytes)) == bytes + std::string(768, 0x38));
}

TEST_CASE("A small canvas fills the rest of a .scr with zeros") {
    std::string bytes = noise(6912);
    Canvas room{{256, 128}};
    room.paste(decode_scr(bytes), {});
    bytes.replace(4096, 2048, 2048, '\0').replace(6144 + 512, 256, 256, '\0');
    CHECK(encode_scr(room) == bytes);
}

TEST_CASE("A .scr of the wrong size is refused") {
    for (const std::size_t size : {0, 6143, 6145, 6913}) {
        CHECK_THROWS_WITH(decode_scr(noise(size)), says("this has " + std::to_string(size)));
    }
    CHECK_THROWS_WITH(encode_scr(Canvas{{257, 8}}), says("not 257×8"));
}

TEST_CASE("Writing then reading a PNG changes nothing, with any number of colours") {
    const int colours = GENERATE(1, 2, 3, 5, 16, 17, 256, 257, 900);
    Image image{{37, 29}};
    for (int index = 0; index < 37 * 29; ++index) {
        const int colour = index % colours;
        image.pixels[index] = {static_cast<std::uint8_t>(colour), static_cast<std::uint8_t>(colour >> 8), 77};
    }
    CHECK(decode_png(encode_png(image)) == image);
}

TEST_CASE("A screen of text makes a small PNG") {
    Canvas canvas;
    for (int y = 0; y < 192; y += 8)
        canvas.print("The quick brown fox jumps again.", {-y, y}, {.ink = colour_number(y / 8)});
    CHECK(encode_png(enlarged(to_image(canvas), 2)).size() < 8000);
}

TEST_CASE("Transparent parts of a PNG show black") {
    png_image png{.version = PNG_IMAGE_VERSION, .width = 2, .height = 1, .format = PNG_FORMAT_RGBA};
    const std::array<std::uint8_t, 8> pixels{10, 20, 30, 255, 200, 200, 200, 0};
    std::string bytes(1000, '\0');
    png_alloc_size_t size = bytes.size();
    REQUIRE(png_image_write_to_memory(&png, bytes.data(), &size, 0, pixels.data(), 0, nullptr) != 0);
    CHECK(decode_png(bytes.substr(0, size)).pixels == std::vector<Rgb>{{10, 20, 30}, {0, 0, 0}});
}

TEST_CASE("A bad PNG is refused with the cause") {
    std::string bytes = encode_png(to_image(decode_scr(noise(6912))));
    CHECK_THROWS_WITH(decode_png(""), says("not a PNG"));
    CHECK_THROWS_WITH(decode_png("GIF89a"), says("not a PNG"));
    for (const std::size_t size : {4, 20, 100, 5000})
        CHECK_THROWS_WITH(decode_png(bytes.substr(0, size)), says("damaged"));
    CHECK_THROWS_WITH(encode_png(Image{}), says("0×0"));

    bytes[17] = bytes[21] = 1;  // Adds 65,536 to each side.
    const auto checksum = crc32(0, reinterpret_cast<const Bytef*>(&bytes[12]), 17);
    for (int byte = 0; byte < 4; ++byte) bytes[29 + byte] = static_cast<char>(checksum >> (24 - 8 * byte));
    CHECK_THROWS_WITH(decode_png(bytes), says("65792×65728, above the limit"));
}

TEST_CASE("A font loads from a .ch8 file or from the end of a ROM image") {
    std::string bytes = noise(768);
    bytes.replace(0, 8, 8, '\0').replace(('A' - 32) * 8, 2, "\x81\x3C");
    const Font font = decode_font(bytes);
    CHECK(font.glyph('A').art()[0] == "#......#");
    CHECK(font.glyph('A').art()[1] == "..####..");
    CHECK(decode_font(noise(0x3D00) + bytes) == font);
    CHECK(decode_font(noise(0x7D00) + bytes) == font);
}

TEST_CASE("A file with no font is refused") {
    CHECK_THROWS_WITH(decode_font(noise(767)), says("this has 767"));
    CHECK_THROWS_WITH(decode_font(noise(16384)), says("no font"));
    CHECK_THROWS_WITH(decode_font(std::string(32768, '\0')), says("no font"));
}
