#include "editor/document/things/placing.hpp"

#include <inkmine/game/mechanics.hpp>

#include "editor/document/things/thing_shape.hpp"

namespace inkmine::editor {
namespace {

bool is_clear(const Stage& stage, Area area) {
    bool clear = true;
    area.for_each([&](Cell cell) {
        const Traits traits = stage.traits(cell);
        clear = clear && stage.contains(cell) && traits.has(Trait::empty) && !traits.has(Trait::deadly);
    });
    return clear;
}

bool stands(const Stage& stage, Area body) {
    bool firm = is_clear(stage, body);
    Area{body.cell + Cell{0, body.height}, body.width}.for_each(
        [&](Cell cell) { firm = firm && !stage.traits(cell).has(Trait::empty); });
    return firm;
}

Area stepped(Area area, Cell step) {
    area.cell = area.cell + step;
    return area;
}

std::optional<Area> footing_near(const Stage& stage, Area body) {
    for (const int down : {0, 1, -1, 2, -2}) {
        for (const int across : {0, -1, 1}) {
            if (stands(stage, stepped(body, {across, down}))) return stepped(body, {across, down});
        }
    }
    return {};
}

/// How many pixels a body can go by repeating `step`, for as long as it `fits`.
int reach(const Stage& stage, Area body, Cell step, bool (*fits)(const Stage&, Area)) {
    // Where the room scrolls, a path stays within about a screen.
    const bool scrolls = step.column != 0 ? stage.columns > Grid::columns : stage.rows > Grid::rows;
    int pixels = 0;
    for (Area next = stepped(body, step); fits(stage, next); next = stepped(next, step)) pixels += 8;
    return scrolls ? std::min(pixels, 64) : pixels;
}

/// Sets both limits on an axis to take in the clear space around a body, up to `most` pixels each way.
void spread_limits(ThingValue& thing, Axis axis, const Stage& stage, Area body, int most) {
    const PathLimits limits = limits_on(axis, thing);
    assert(limits.has_both());
    const Cell step = axis == Axis::x ? Cell{1, 0} : Cell{0, 1};
    *limits.low = *limits.position - std::min(most, reach(stage, body, Cell{} - step, is_clear));
    *limits.high = *limits.position + std::min(most, reach(stage, body, step, is_clear));
}

void fit_box(ThingValue& thing, const Stage& stage, Area body) {
    for (const Axis axis : {Axis::x, Axis::y}) spread_limits(thing, axis, stage, body, 40);
}

/// A track crosses a gap, or else goes up and down a shaft. Inside a wall it goes towards the middle of the
/// room.
void fit_track(ThingValue& thing, const Stage& stage, Area body) {
    constexpr int longest_each_way = 48, shortest = 24, head_room = 16;
    for (const Axis axis : {Axis::x, Axis::y}) spread_limits(thing, axis, stage, body, longest_each_way);
    const auto [left, right, x] = limits_on(Axis::x, thing);
    const auto [top, bottom, y] = limits_on(Axis::y, thing);
    if (*right - *left >= shortest || *top == *bottom) {
        *top = *bottom = *y;
    } else {
        *left = *right = *x;
        *top = std::max(*top, std::min(*y, head_room));
    }
    if (*left != *right || *top != *bottom) return;
    if (body.cell.column < stage.columns / 2) {
        *right += shortest;
    } else {
        *left -= shortest;
    }
}

/// On entry the limits are the kind's defaults, moved along with the thing.
void fit_line(ThingValue& thing, const Stage& stage, Area body) {
    if (const PathLimits across = limits_on(Axis::x, thing); across.has_both()) {
        const auto fits = stands(stage, body) ? stands : is_clear;
        *across.low = *across.position - reach(stage, body, {-1, 0}, fits);
        *across.high = *across.position + reach(stage, body, {1, 0}, fits);
    }
    const auto [top, bottom, y] = limits_on(Axis::y, thing);
    if (bottom == nullptr) return;
    const int below = reach(stage, body, {0, 1}, is_clear);
    int above = 0;
    if (top != nullptr) {
        // A kind that by default sets off from the top of its path does so here too.
        if (*top < *y || below == 0) above = reach(stage, body, {0, -1}, is_clear);
        *top = *y - above;
    }
    // With no space at all, such as on a perch, it goes through the floor.
    const int lowest = *y + (stage.rows - body.cell.row - body.height) * 8;
    *bottom = above + below > 0 ? *y + below : std::min(*bottom, lowest);
}

void fit_path(ThingValue& thing, const Stage& stage, Area body) {
    switch (handling_of(thing).path) {
        case PathShape::none: return;
        case PathShape::line: return fit_line(thing, stage, body);
        case PathShape::box: return fit_box(thing, stage, body);
        case PathShape::track: return fit_track(thing, stage, body);
        case PathShape::across_room:
            if (Facing* facing = first_field<Facing>(thing))
                *facing = body.cell.column < stage.columns / 2 ? Facing::right : Facing::left;
    }
}

/// The cells of a body of `size` with its middle nearest to a pixel, inside the room.
Area body_around(const Stage& stage, Point pixel, Size size) {
    const int width = (size.width + 7) / 8, height = (size.height + 7) / 8;
    const Cell cell = Cell::under(pixel - Point{4 * (width - 1), 4 * (height - 1)});
    return {{std::clamp(cell.column, 0, std::max(0, stage.columns - width)),
             std::clamp(cell.row, 0, std::max(0, stage.rows - height))},
            width,
            height};
}

/// Covers the run of like cells around one.
Strip strip_through(const Room& room, const Stage& stage, Cell cell) {
    const auto alike = [&](Cell other) {
        return stage.contains(other) && room.cells[other].tile == room.cells[cell].tile &&
               !stage.traits(other).has(Trait::empty);
    };
    Strip strip{cell, 1, stage.traits(cell).has(Trait::conveyor_left) ? Facing::left : Facing::right};
    while (alike(strip.cell - Cell{1, 0})) --strip.cell.column;
    while (alike(strip.cell + Cell{strip.length, 0})) ++strip.length;
    return strip;
}

/// Somewhere to stand, a little way from a teleport.
Cell first_destination(const Stage& stage, Cell from) {
    const int inwards = from.column < stage.columns / 2 ? 1 : -1;
    for (int distance = 8; distance > 2; --distance) {
        const Cell to = standing_place(stage, (from + Cell{inwards * distance + 1, 1}).corner());
        if (stands(stage, {to, 2, 2})) return to;
    }
    return from + Cell{inwards * 8, 0};
}

}  // namespace

Cell standing_place(const Stage& stage, Point pixel) {
    const Area body = body_around(stage, pixel, {16, 16});
    if (const std::optional<Area> near = footing_near(stage, body)) return near->cell;
    for (Area below = body; stage.contains(below.cell); below = stepped(below, {0, 1})) {
        if (stands(stage, below)) return below.cell;
    }
    return body.cell;
}

ThingValue placed(const World& world, const Room& room, const Stage& stage, ThingValue thing, Point pixel) {
    const Cell cell = body_around(stage, pixel, {8, 8}).cell;
    if (std::holds_alternative<Start>(thing)) return start_near(stage, pixel);
    if (std::holds_alternative<Strip>(thing)) return strip_through(room, stage, cell);
    if (std::holds_alternative<Trigger>(thing)) {
        const Cell target = cell + Cell{cell.column < stage.columns / 2 ? 3 : -3, 0};
        return Trigger{.when = {PlayerTouches{{cell}}}, .then = {ClearCells{{target}}}};
    }

    const Shape shape = shape_of(world, room, thing);
    const Rect box = shape.parts[0].box;
    Area body = body_around(stage, pixel, box.size());
    switch (handling_of(thing).rests) {
        case Rests::in_the_air: break;
        case Rests::near_floor: body = footing_near(stage, body).value_or(body); break;
        case Rests::on_floor: body.cell = standing_place(stage, pixel); break;
        case Rests::from_ceiling: body.cell.row = 0; break;
    }
    if (Cell* to = first_field<Cell>(thing, FieldRole::destination))
        *to = first_destination(stage, body.cell);
    if (auto* item = std::get_if<Item>(&thing)) item->phase = static_cast<int>(room.items.size() % 4);
    Point by{body.box().x - box.x, body.box().bottom() - box.bottom()};
    if (shape.grain.y == 8) by.y = body.box().y - box.y;
    shift(thing, by);
    fit_path(thing, stage, body);
    return thing;
}

}  // namespace inkmine::editor
