#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/display/picture.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/formats/scr.hpp>
#include <inkmine/game/session.hpp>
#include <inkmine/game/status.hpp>

#include "app/commands.hpp"
#include "app/worlds.hpp"

#include <algorithm>

namespace inkmine::app {
namespace {

std::string extension_of(const std::string& file) {
    return lower_case(path_text(to_path(file).extension()));
}

void check_picture_size(long long width, long long height) {
    constexpr long long most_pixels = 400'000'000;
    if (width * height > most_pixels) {
        fail("the picture would be {}×{}, more than the limit of {} pixels", width, height, most_pixels);
    }
}

/// The map's columns or rows that hold a room. Empty ones are left out of the picture.
std::vector<int> lines_in_use(const World& world, int Cell::*axis) {
    std::vector<int> lines;
    lines.reserve(world.rooms.size());
    for (const Room& room : world.rooms) lines.push_back(room.place.*axis);
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return lines;
}

/// Every room in its place, over its name.
Image map_of(const World& world, int scale) {
    constexpr Size room_size{play_area.width, play_area.height + 8};
    const std::vector<int> columns = lines_in_use(world, &Cell::column),
                           rows = lines_in_use(world, &Cell::row);
    check_picture_size(std::ssize(columns) * room_size.width * scale,
                       std::ssize(rows) * room_size.height * scale);
    const auto index_in = [](const std::vector<int>& lines, int line) {
        return static_cast<int>(std::ranges::lower_bound(lines, line) - lines.begin());
    };

    const Game game{world};
    Image map{{static_cast<int>(columns.size()) * room_size.width,
               static_cast<int>(rows.size()) * room_size.height}};
    Canvas picture, screen, named{room_size};
    for (const Room& room : world.rooms) {
        const GameState state = new_game(game, game.stage_of(room.id));
        draw_room(game, state, picture, room.start ? ShowPlayer::yes : ShowPlayer::no);
        draw_status(game, state, 0, screen);
        named.paste(screen, {});
        named.paste(picture, {});
        paste(map, to_image(named),
              {index_in(columns, room.place.column) * room_size.width,
               index_in(rows, room.place.row) * room_size.height});
    }
    return map;
}

}  // namespace

void render(const RenderOptions& options) {
    const bool from_scr = extension_of(options.input) == ".scr",
               from_png = extension_of(options.input) == ".png",
               to_scr = extension_of(options.output) == ".scr";
    if (!to_scr && extension_of(options.output) != ".png")
        fail("{}: the picture's name must end in .png or .scr", options.output);
    if (to_scr && (options.map || options.scale != 1 || options.border != BorderWidth::none)) {
        fail("a .scr file is always 256×192; --map, --scale and --border need a .png");
    }
    if ((from_scr || from_png) && (options.map || options.room)) {
        fail("{}: a {} file has no rooms", options.input, extension_of(options.input));
    }
    if (options.dither && !from_png) fail("--dither needs a .png file to convert");
    if (from_png && same_file(to_path(options.input), to_path(options.output))) {
        fail("{}: converting would overwrite the original picture", options.output);
    }

    const auto write = [&](const std::string& bytes) {
        protect_worlds(to_path(options.output));
        write_file(to_path(options.output), bytes);
    };
    const auto write_png = [&](const Image& image) {
        write(options.scale == 1 ? encode_png(image) : encode_png(enlarged(image, options.scale)));
    };

    Canvas screen;
    Border border{Colour::black, options.border};
    if (from_scr) {
        const std::string bytes = read_file(to_path(options.input), std::size_t{1} << 20);
        screen = naming(options.input, [&] { return decode_scr(bytes); });
    } else if (from_png) {
        const std::string bytes = read_file(to_path(options.input), std::size_t{1} << 29);
        screen =
            to_canvas(naming(options.input, [&] { return decode_png(bytes); }), {.dither = options.dither});
    } else {
        const World world = open_playable_world(options.input);
        if (options.map) return write_png(with_border(map_of(world, options.scale), border));
        const Game game{world};
        const Session session{game, new_game(game, chosen_stage(world, game, options.room))};
        screen = session.screen();
        border.fill(session.border());
    }
    if (to_scr) return write(encode_scr(screen));
    write_png(with_border(to_image(screen), border));
}

}  // namespace inkmine::app
