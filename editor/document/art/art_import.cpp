#include "editor/document/art/art_import.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/formats/font_file.hpp>
#include <inkmine/formats/png.hpp>

#include "editor/document/art/art_library.hpp"

#include <algorithm>
#include <limits>

namespace inkmine::editor::art {
namespace {

constexpr std::size_t max_file_bytes = std::size_t{32} << 20;
constexpr int max_picture_side = 2048;
constexpr const char* nothing_found =
    "There is nothing to import: the picture is all paper (transparent or dark)";

Rgb colour_at(const Image& picture, Point p) {
    return Rect::at({}, picture.size).contains(p) ? picture.at(p) : Rgb{};
}

/// Judged by the strongest primary, so that pure blue is not dark.
bool is_dark(Rgb colour) {
    return std::max({colour.red, colour.green, colour.blue}) < 80;
}

/// From 0 to 255.
int lightness(Rgb colour) {
    return (30 * colour.red + 59 * colour.green + 11 * colour.blue) / 100;
}

int distance(Rgb a, Rgb b) {
    const int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

void for_each_corner(Size picture, Size size, auto&& visit) {
    for (int y = 0; y < picture.height; y += size.height) {
        for (int x = 0; x < picture.width; x += size.width) visit(Point{x, y});
    }
}

/// Sets the pixels of a cell that are nearer to its lightest shade than to its darkest. A cell of one shade
/// is all ink, unless it is dark.
Sprite lighter_pixels(const Image& picture, Point corner) {
    constexpr int least_contrast = 10;
    int low = 255, high = 0;
    for_each_corner(tile_size, {1, 1}, [&](Point p) {
        const int shade = lightness(colour_at(picture, corner + p));
        low = std::min(low, shade), high = std::max(high, shade);
    });
    return sprite_where(tile_size, [&](Point p) {
        const Rgb colour = colour_at(picture, corner + p);
        return high - low < least_contrast ? !is_dark(colour) : 2 * lightness(colour) > low + high;
    });
}

/// The ink and paper nearest to a cell's set and clear pixels. The ink is always the higher-numbered and so
/// the lighter colour: the two never match, which would hide the shape.
Attribute best_colours(const Image& picture, Point corner, const Sprite& shape) {
    std::array<int, 16> ink_error{}, paper_error{};
    for_each_corner(tile_size, {1, 1}, [&](Point p) {
        auto& errors = shape.pixel(p) ? ink_error : paper_error;
        for (int i = 0; i < 16; ++i)
            errors[i] += distance(colour_at(picture, corner + p), spectrum_palette[i]);
    });
    Attribute best;
    int least = std::numeric_limits<int>::max();
    for (const int bright : {0, 8}) {
        for (int paper = 0; paper < 8; ++paper) {
            for (int ink = paper + 1; ink < 8; ++ink) {
                const int error = ink_error[bright + ink] + paper_error[bright + paper];
                if (error >= least) continue;
                least = error;
                best = Attribute::of(colour_number(ink), colour_number(paper), bright != 0);
            }
        }
    }
    return best;
}

auto decode_file(const std::filesystem::path& path, auto&& decode) {
    const std::string bytes = read_file(path, max_file_bytes);
    return naming(path_text(path.filename()), [&] { return decode(bytes); });
}

}  // namespace

Image load_picture(const std::filesystem::path& path) {
    return decode_file(path, [](std::string_view bytes) {
        Image picture = decode_png(bytes);
        if (std::max(picture.size.width, picture.size.height) > max_picture_side)
            fail("the picture is {}×{}, but a sheet can be at most {} pixels each way", picture.size.width,
                 picture.size.height, max_picture_side);
        return picture;
    });
}

Size guess_frame_size(Size picture) {
    const int shorter = std::min(picture.width, picture.height),
              longer = std::max(picture.width, picture.height);
    if (shorter <= 32 && longer % shorter == 0) return {shorter, shorter};
    if (shorter <= 32 && longer <= 32) return picture;
    return {std::min(16, picture.width), std::min(16, picture.height)};
}

Frames cut_frames(const Image& picture, Size size, InkIs ink) {
    Frames frames;
    const Sprite blank{size};
    std::size_t count = 0;
    for_each_corner(picture.size, size, [&](Point corner) {
        Sprite frame = sprite_where(size, [&](Point p) {
            return Rect::at({}, picture.size).contains(corner + p) &&
                   is_dark(picture.at(corner + p)) == (ink == InkIs::dark);
        });
        ++count;
        if (frame == blank) return;
        if (count > max_imported) fail("That makes more than {} frames. Choose a larger size", max_imported);
        frames.resize(count - 1, blank);
        frames.push_back(std::move(frame));
    });
    if (frames.empty()) throw Error{nothing_found};
    return frames;
}

std::vector<Tile> cut_tiles(const Image& picture, std::string_view name) {
    std::vector<Tile> tiles;
    for_each_corner(picture.size, tile_size, [&](Point corner) {
        const Sprite shape = lighter_pixels(picture, corner);
        if (shape.lines({}) == 0) return;
        const Attribute colours = best_colours(picture, corner, shape);
        const auto same = [&](const Tile& tile) {
            return tile.attribute() == colours && tile.frames[0] == shape;
        };
        if (std::ranges::any_of(tiles, same)) return;
        if (tiles.size() == max_imported)
            fail("The picture has more than {} different tiles. Import it in parts", max_imported);
        tiles.push_back({.name = fmt::format("{} {}", name, tiles.size() + 1), .frames = {shape}});
        tiles.back().set_attribute(colours);
    });
    if (tiles.empty()) throw Error{nothing_found};
    return tiles;
}

std::string import_font(Edit& edit, const std::filesystem::path& path) {
    const Font font = decode_file(path, decode_font);
    std::string name =
        add_sprite(edit, name_from(path), {.frames = {font.glyphs().begin(), font.glyphs().end()}});
    edit.field(&World::font) = SpriteRef{name};
    return name;
}

std::string name_from(const std::filesystem::path& path) {
    return to_utf8(to_characters(path_text(path.stem())));
}

}  // namespace inkmine::editor::art
