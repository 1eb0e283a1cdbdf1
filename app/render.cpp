#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/display/picture.hpp>
#include <inkmine/formats/output_file.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/formats/scr.hpp>
#include <inkmine/game/session.hpp>
#include <inkmine/game/status.hpp>
#include <inkmine/game/view.hpp>

#include "app/commands.hpp"
#include "app/worlds.hpp"

#include <algorithm>
#include <utility>

namespace inkmine::app {
namespace {

std::string extension_of(const std::string& file) {
    return lower_case(path_text(to_path(file).extension()));
}

void check_picture_size(Size size, long long scale) {
    const long long width = size.width * scale, height = size.height * scale;
    constexpr long long most_pixels = 400'000'000;
    if (width > most_pixels / height) {
        fail("the picture would be {}×{}, more than the limit of {} pixels", width, height, most_pixels);
    }
}

/// One of the map's columns or rows, in pixels.
struct Band {
    int first = 0, length = 0;
};

/// The columns or rows that hold a room, each as long as its longest. Empty ones are left out of the picture.
std::map<int, Band> bands_in_use(const World& world, int Cell::*axis, int (*length_of)(const Room&)) {
    std::map<int, Band> bands;
    for (const Room& room : world.rooms) {
        Band& band = bands[room.place.*axis];
        band.length = std::max(band.length, length_of(room));
    }
    int next = 0;
    for (auto& [line, band] : bands) band.first = std::exchange(next, next + band.length);
    return bands;
}

int total_length(const std::map<int, Band>& bands) {
    return bands.rbegin()->second.first + bands.rbegin()->second.length;
}

/// Every room in its place, over its name. Rooms line up as their exits do: by their bottoms and left sides.
Image map_of(const World& world, int scale) {
    constexpr int name_height = 8;
    const auto columns =
        bands_in_use(world, &Cell::column, [](const Room& room) { return room.cells.width() * 8; });
    const auto rows = bands_in_use(world, &Cell::row,
                                   [](const Room& room) { return room.cells.height() * 8 + name_height; });
    const Size size{total_length(columns), total_length(rows)};
    check_picture_size(size, scale);

    const Game game{world};
    Image map{size};
    Canvas picture, screen, name{{play_area.width, name_height}};
    for (const Room& room : world.rooms) {
        const GameState state = new_game(game, game.stage_of(room.id));
        draw_room(game, state, picture, room.start ? ShowPlayer::yes : ShowPlayer::no);
        draw_status(game, state, 0, screen);
        name.paste(screen, {0, -play_area.height});
        const Band row = rows.at(room.place.row);
        const Point below{columns.at(room.place.column).first, row.first + row.length - name_height};
        paste(map, to_image(picture), below - Point{0, picture.size().height});
        paste(map, to_image(name), below);
    }
    return map;
}

/// The screen as play begins, with the camera on whole cells so that a .scr file can hold its colours.
Canvas opening_screen(const Game& game, const GameState& state, const Canvas& picture) {
    Canvas view{play_area.size()}, screen;
    view.paste(picture, Point{} - Cell::under(camera_of(game, state)).corner());
    draw_status(game, state, 0, screen);
    screen.paste(view, {});
    return screen;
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
    const std::filesystem::path output = to_path(options.output);
    if (from_scr || from_png) {
        protect_input(output, to_path(options.input), "the original picture");
    } else {
        protect_world(output, options.input);
    }
    check_output(output, to_scr ? OutputKind::scr : OutputKind::png, options.force);

    const auto write = [&](const std::string& bytes) { write_file(output, bytes); };
    const auto write_png = [&](const Image& image) {
        check_picture_size(image.size, options.scale);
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
        if (options.map) {
            Image map = map_of(world, options.scale);
            if (options.border != BorderWidth::none) map = with_border(map, border);
            return write_png(map);
        }
        const Game game{world};
        const Session session{game, new_game(game, chosen_stage(world, game, options.room))};
        border.fill(session.border());
        if (const Stage& stage = game.stage(session.state()); stage.size() != play_area.size()) {
            draw_room(game, session.state(), screen);
            if (to_scr) {
                write(encode_scr(opening_screen(game, session.state(), screen)));
                return fmt::print(
                    "The room is {}×{} cells, so {} holds the screen where play begins. A .png would hold "
                    "all of it.\n",
                    stage.columns, stage.rows, printable(options.output));
            }
        } else {
            screen = session.screen();
        }
    }
    if (to_scr) return write(encode_scr(screen));
    write_png(with_border(to_image(screen), border));
}

}  // namespace inkmine::app
