#include "editor/document/things/thing_shape.hpp"

#include <inkmine/game/mechanics.hpp>

#include "editor/document/art/stock_art.hpp"
#include "editor/document/things/patrollers.hpp"

namespace inkmine::editor {
namespace {

int along(Axis axis, Point point) {
    return axis == Axis::x ? point.x : point.y;
}

/// Calls `visit(field, number)` with each end of a thing's path.
void for_each_end(auto& thing, auto&& visit) {
    visit_record(thing, [&](auto& record) { for_each_path_end(record, visit); });
}

/// The cells that a condition or an action names. A cell that is the corner of an Area stands for all of
/// that.
std::vector<Area> areas_named(const auto& choice) {
    std::vector<Area> areas;
    for_each_field<Cell>(choice, [&](Cell cell) {
        Area& area = areas.emplace_back(Area{cell});
        for_each_field<Area>(choice, [&](Area whole) { area = whole.cell == cell ? whole : area; });
    });
    return areas;
}

/// There is one for each Cell in the trigger, in order, which is how `shift` finds a part.
std::vector<Part> trigger_parts(const Trigger& trigger) {
    std::vector<Part> parts;
    for (const Condition& condition : trigger.when) {
        for (const Area area : areas_named(condition))
            parts.push_back({area.box(), Part::Role::condition, kind_of(condition)});
    }
    for (const Action& action : trigger.then) {
        const std::vector<CellChange> changes = effects_of(action).cells;
        for (Area area : areas_named(action)) {
            // An action may change more cells than it names, as a door's second.
            for (const CellChange& change : changes)
                area = change.area.cell == area.cell ? change.area : area;
            parts.push_back({area.box(), Part::Role::action, kind_of(action)});
        }
    }
    return parts;
}

const Sprite* first_frame(const World& world, const SpriteRef& sprite) {
    const SpriteSheet* sheet = world.find_sprite(sprite.name);
    if (sheet == nullptr) sheet = stock_sprite(sprite.name);
    return sheet != nullptr && !sheet->frames.empty() ? sheet->frames.data() : nullptr;
}

/// For anything but a trigger.
Rect body_of(const ThingValue& thing, const Sprite* picture) {
    if (const auto* guardian = std::get_if<Guardian>(&thing)) {
        const Size size = picture != nullptr ? picture->size() : Size{16, 16};
        return std::visit([size](const auto& kind) { return kind.body(size); }, *guardian);
    }
    if (const auto* fixture = std::get_if<Fixture>(&thing)) return area_of(*fixture).box();
    if (const auto* start = std::get_if<Start>(&thing)) return Rect::at(start->at, {10, 16});
    if (const auto* strip = std::get_if<Strip>(&thing)) return Area{strip->cell, strip->length}.box();
    const Cell cell = *first_field<Cell>(thing);
    return picture != nullptr ? Rect::at(cell.corner(), picture->size()) : cell.box();
}

Colour first_ink(const ThingValue& thing) {
    if (const auto* colours = first_field<Colours>(thing)) return colours->ink;
    if (const auto* ink = first_field<Colour>(thing)) return *ink;
    const auto* ink = first_field<std::optional<Colour>>(thing);
    return ink != nullptr ? ink->value_or(Colour::white) : Colour::white;
}

int nearest_multiple(int value, int step) {
    const int offset = value + step / 2;
    return offset - (offset % step + step) % step;
}

/// How far something at `from` moves when dragged `by`: on to the grid, unless it has barely been moved.
int snapped_move(int from, int by, int grain, Snap snap) {
    if (snap == Snap::fine || grain == 8) return nearest_multiple(by, grain);
    return std::abs(by) < 4 ? 0 : nearest_multiple(from + by, 8) - from;
}

/// The part of a move that takes the span from `low` to `high` no further outside 0 to `size`.
int kept_inside(int by, int low, int high, int size, int grain) {
    return std::clamp(by, std::min(0, -low), std::max(0, size - high)) / grain * grain;
}

}  // namespace

Shape shape_of(const World& world, const Room& room, const ThingValue& thing) {
    Shape shape{.ink = first_ink(thing), .grain = handling_of(thing).grain};
    if (const auto* trigger = std::get_if<Trigger>(&thing)) {
        shape.parts = trigger_parts(*trigger);
        return shape;
    }
    if (const auto* sprite = first_field<SpriteRef>(thing)) shape.picture = first_frame(world, *sprite);
    if (std::holds_alternative<Start>(thing)) {
        shape.picture = first_frame(world, room.player.value_or(world.player));
        shape.ink = room.player_ink.value_or(world.player_ink);
    }
    shape.parts.push_back({body_of(thing, shape.picture)});
    if (const auto to = destination_of(thing, room.id); to && to->room == room.id)
        shape.parts.push_back({to->box(), Part::Role::destination});
    for_each_end(thing, [&](const Field& field, int end) {
        shape.ends.push_back({field.key, field.axis, end});
    });
    return shape;
}

Rect within_reach(Rect box, const Room& room) {
    const Rect whole = room.cells.area().box();
    if (!intersection(box, whole).empty()) return box;
    return {std::clamp(box.x, 0, whole.width - 8), std::clamp(box.y, 0, whole.height - 8), 8, 8};
}

void shift(ThingValue& thing, Point by, std::optional<int> part) {
    if (has_destination(thing)) part = part.value_or(0);
    int number = 0;
    for_each_field<Cell>(thing, [&](Cell& cell) {
        if (part.value_or(number) == number) cell = cell + Cell::under(by);
        ++number;
    });
    for_each_field<Point>(thing, [&](Point& point) { point = point + by; });
    for_each_end(thing, [&](const Field& field, int& end) { end += along(field.axis, by); });
}

ThingValue turned(ThingValue thing, Axis axis) {
    if (axis == Axis::x) for_each_field<Facing>(thing, [](Facing& facing) { facing = opposite(facing); });
    const FieldRole role = axis == Axis::x ? FieldRole::heading_across : FieldRole::heading_down;
    if (int* speed = first_field<int>(thing, role)) *speed = -*speed;
    if (bool* backwards = first_field<bool>(thing, role)) *backwards = !*backwards;
    return thing;
}

ThingValue mirrored(const World& world, const Room& room, ThingValue thing) {
    const int width = room.cells.area().box().width;
    std::vector<Part> parts = shape_of(world, room, thing).parts;
    if (has_destination(thing)) parts.resize(1);
    for (int part = 0; part < std::ssize(parts); ++part) {
        const Rect box = parts[part].box;
        // Something that starts beyond the right edge, such as an arrow, stays there. That only delays its
        // entrance.
        if (box.x < width) shift(thing, {width - box.right() - box.x, 0}, part);
    }
    if (const auto [left, right, x] = limits_on(Axis::x, thing); left != nullptr && right != nullptr)
        std::tie(*left, *right) = std::pair{2 * *x - *right, 2 * *x - *left};
    mirror_patrols(world, room, thing);
    return turned(std::move(thing), Axis::x);
}

ThingValue with_path_following(const ThingValue& original, ThingValue changed) {
    Point by;
    for_each_field<Point>(changed, [&](Point point) { by = point; });
    for_each_field<Point>(original, [&](Point point) { by = by - point; });
    for_each_end(changed, [&](const Field& field, int& end) {
        end = std::clamp(end + along(field.axis, by), field.range.low, field.range.high);
    });
    return changed;
}

bool shorten_path(ThingValue& thing, Size body, Size room) {
    const ThingValue before = thing;
    const Point last{room.width - body.width, room.height - body.height};
    for (const Axis axis : {Axis::x, Axis::y}) {
        const auto [low, high, position] = limits_on(axis, thing);
        if (low != nullptr) *low = std::max(*low, std::min(0, *position));
        if (high != nullptr) *high = std::min(*high, std::max(along(axis, last), *position));
    }
    return thing != before;
}

ThingValue dragged(const World& world, const Room& room, ThingValue thing, Point by, Snap snap,
                   std::optional<int> part) {
    Shape shape = shape_of(world, room, thing);
    if (has_destination(thing)) part = part.value_or(0);
    if (part) shape.parts = {Part{shape.parts[*part]}};
    if (shape.parts.empty()) return thing;
    // It is the feet that go on the grid, so that a sprite of any height can stand on a floor.
    const Rect body = shape.parts[0].box, whole = room.cells.area().box();
    by = {snapped_move(body.x, by.x, shape.grain.x, snap),
          snapped_move(body.bottom(), by.y, shape.grain.y, snap)};
    const auto limited = [&](Point move, Rect box) {
        return Point{kept_inside(move.x, box.x, box.right(), whole.width, shape.grain.x),
                     kept_inside(move.y, box.y, box.bottom(), whole.height, shape.grain.y)};
    };
    for (const Part& each : shape.parts) by = limited(by, each.box);
    shift(thing, by, part);
    Point path_by = by;
    for (const PathEnd& end : shape.ends) path_by = limited(path_by, end.box(body));
    for_each_end(thing, [&](const Field& field, int& end) { end += along(field.axis, path_by - by); });
    return thing;
}

ThingValue with_end_dragged(const World& world, const Room& room, ThingValue guardian, int end, Point by,
                            Snap snap) {
    const Shape shape = shape_of(world, room, guardian);
    const PathEnd& held = shape.ends[end];
    const Rect box = held.box(shape.parts[0].box), whole = room.cells.area().box();
    const int far = along(held.axis, {box.right(), box.bottom()}), grain = along(held.axis, shape.grain);
    const int move = snapped_move(held.axis == Axis::x ? box.x : far, along(held.axis, by), grain, snap);
    const int value =
        held.value + kept_inside(move, held.value, far, along(held.axis, {whole.width, whole.height}), grain);
    if (value == held.value) return guardian;

    for_each_end(guardian,
                 [&](const Field& field, int& number) { number = field.key == held.key ? value : number; });
    if (const auto [low, high, position] = limits_on(held.axis, guardian);
        low != nullptr && high != nullptr) {
        if (end % 2 == 0) *low = std::min(*low, *high);
        *high = std::max(*low, *high);
        *position = std::clamp(*position, *low, *high);
    }
    return guardian;
}

}  // namespace inkmine::editor
