#include <inkmine/base/files.hpp>
#include <inkmine/formats/font_file.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/formats/scr.hpp>

#include "support/catch.hpp"
#include "support/folders.hpp"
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

std::string stored_picture(const std::string& name) {
    return read_file(test::source_path("tests/data/pictures/" + name), 1 << 16);
}

/// The same noise, whatever the interlacing. A palette's entries are partly transparent.
std::string noisy_png(int colour_type, int depth, int interlace) {
    constexpr int side = 19, longest_row = side * 8;
    std::string bytes, samples = noise(side * longest_row);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp writer, png_bytep data, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(reinterpret_cast<char*>(data), count);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_IHDR(png, info, side, side, depth, colour_type, interlace, 0, 0);
    if (colour_type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, reinterpret_cast<png_colorp>(samples.data()), 1 << depth);
        png_set_tRNS(png, info, reinterpret_cast<png_bytep>(&samples[1000]), 1 << (depth - 1), nullptr);
    }
    std::array<png_bytep, side> rows{};
    for (int y = 0; y < side; ++y) rows[y] = reinterpret_cast<png_bytep>(&samples[y * longest_row]);
    png_set_rows(png, info, rows.data());
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

/// By libpng's simplified interface, which is right for files that are not interlaced.
Image reference_decoding(const std::string& bytes) {
    png_image png{.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) != 0);
    png.format = PNG_FORMAT_RGB;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Image image{{static_cast<int>(png.width), static_cast<int>(png.height)}};
    const png_color black{};
    REQUIRE(png_image_finish_read(&png, &black, image.pixels.data(), 0, nullptr) != 0);
    return image;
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

TEST_CASE("A .scr from a +3 disk is read without its header or its padding") {
    const std::string file = stored_picture("plus3dos.scr"), screen = file.substr(128);
    CHECK(encode_scr(decode_scr(file)) == screen);
    CHECK(encode_scr(decode_scr(file + std::string(128, '\xE5'))) == screen);
    CHECK_THROWS_WITH(decode_scr(file.substr(0, 7000)), says("7040 bytes, but the file has 7000"));
    CHECK_THROWS_WITH(decode_scr(noise(7040)), says("this has 7040"));
}

TEST_CASE("An interlaced 16-bit PNG equals its 8-bit twin") {
    CHECK(decode_png(stored_picture("interlaced-16-bit.png")) ==
          decode_png(stored_picture("interlaced-16-bit-control.png")));
}

TEST_CASE("Every kind of PNG reads rightly, interlaced or not") {
    const std::vector<std::pair<int, std::vector<int>>> kinds{{PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
                                                              {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
                                                              {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
                                                              {PNG_COLOR_TYPE_RGB, {8, 16}},
                                                              {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
    for (const auto& kind : kinds) {
        for (const int depth : kind.second) {
            CAPTURE(kind.first, depth);
            const std::string plain = noisy_png(kind.first, depth, PNG_INTERLACE_NONE);
            const Image expected = reference_decoding(plain);
            CHECK(decode_png(plain) == expected);
            CHECK(decode_png(noisy_png(kind.first, depth, PNG_INTERLACE_ADAM7)) == expected);
        }
    }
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
