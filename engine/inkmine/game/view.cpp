#include <inkmine/display/scopes.hpp>
#include <inkmine/game/movement.hpp>
#include <inkmine/game/view.hpp>

namespace inkmine {
namespace {

Point within(const Stage& stage, Point camera) {
    return {std::clamp(camera.x, 0, stage.size().width - play_area.width),
            std::clamp(camera.y, 0, stage.size().height - play_area.height)};
}

}  // namespace

Point camera_of(const Game& game, const GameState& state) {
    const Stage& stage = game.stage(state);
    return within(stage, LiveTerrain{stage, state.room}.drawn_at(state.player) -
                             Point{play_area.width / 2 - 6, play_area.height / 2});
}

Point follow(Point camera, const Game& game, const GameState& state) {
    constexpr int catching_up = 3, room_above = 24, room_below = 40;
    const Stage& stage = game.stage(state);
    const Point centred = camera_of(game, state);
    const int y = LiveTerrain{stage, state.room}.drawn_at(state.player).y;
    if (state.player.motion != Motion::jump || state.player.holding())
        camera.y += std::clamp(centred.y - camera.y, -catching_up, catching_up);
    return within(stage,
                  {centred.x, std::clamp(camera.y, y + 16 + room_below - play_area.height, y - room_above)});
}

bool scrolls(const Game& game) {
    return std::ranges::any_of(game.stages,
                               [](const Stage& stage) { return stage.size() != play_area.size(); });
}

void show_room(Canvas& screen, const Canvas& picture, Point camera) {
    const Size cell = screen.cell_pixels();
    const ClipScope clip{screen, play_area};
    screen.paste(picture, {-(camera.x & -cell.width), -(camera.y & -cell.height)});
}

void ClashFreePainter::paint(Canvas& screen, const Game& game, const GameState& state, Point camera,
                             ShowPlayer show) {
    const auto take = [&](Drawn drawn) {
        if (drawn == Drawn::room) {
            show_room(screen, picture_, camera);
        } else {
            add_layer(screen, camera,
                      drawn == Drawn::player ? std::optional{player_ink(game, state)} : std::nullopt);
        }
        // With the pixels gone, all that is set next time belongs to the next thing.
        picture_.pixels().clear();
        before_ = picture_;
    };
    draw_room_in_parts(game, state, picture_, show, std::ref(take));
}

void ClashFreePainter::add_layer(Canvas& screen, Point camera, std::optional<Colour> ink) {
    const Rect seen = Rect::at(camera, play_area.size());
    const Cell first = Cell::under(camera), last = Cell::under({seen.right() - 1, seen.bottom() - 1});
    Area{first, last.column - first.column + 1, last.row - first.row + 1}.for_each([&](Cell cell) {
        const Attribute now = picture_.attribute(cell.corner());
        const bool new_paper = now.paper() != before_.attribute(cell.corner()).paper();
        if (!new_paper && picture_.pixels().lines(cell) == 0) return;
        const Rect box = intersection(cell.box(), seen);
        if (new_paper)
            screen.colour(Rect::at(box.corner() - camera, box.size()),
                          Tint::of({}, now.paper(), now.bright()));
        for (int x = box.x; x < box.right(); ++x) {
            for (int y = box.y; y < box.bottom(); ++y) {
                if (!picture_.pixels().pixel({x, y})) continue;
                screen.pixels().set_pixel(Point{x, y} - camera);
                screen.attribute(Point{x, y} - camera) = Tint::of(ink).over(now);
            }
        }
    });
}

}  // namespace inkmine
