#include "editor/document/things/thing_shape.hpp"

#include <inkmine/game/mechanics.hpp>

#include "editor/document/art/stock_art.hpp"

namespace inkmine::editor {
namespace {

int along(Axis axis, Point point) {
    return axis == Axis::x ? point.x : point.y;
}

template <class Choices>
void add_parts(std::vector<Part>& parts, const Choices& list) {
    for (const auto& choice : list) {
        for_each_field<Cell>(choice, [&](Cell cell) {
            Area area{cell};
            for_each_field<Area>(choice, [&](Area whole) { area = whole.cell == cell ? whole : area; });
            constexpr bool action = std::same_as<typename Choices::value_type, Action>;
            if constexpr (action) {
                for (const CellChange& change : effects_of(choice).cells) area = change.area;
            }
            parts.push_back({area.box(), kind_of(choice), action});
        });
    }
}

const Sprite* first_frame(const World& world, const SpriteRef& sprite) {
    const SpriteSheet* sheet = world.find_sprite(sprite.name);
    if (sheet == nullptr) sheet = stock_sprite(sprite.name);
    return sheet != nullptr && !sheet->frames.empty() ? sheet->frames.data() : nullptr;
}

template <class T>
Rect body_of(const T& record, const Sprite* picture) {
    const Size size = picture != nullptr ? picture->size() : Size{16, 16};
    if constexpr (std::same_as<T, Start>) {
        return Rect::at(record.at, {10, 16});
    } else if constexpr (std::same_as<T, Strip>) {
        return Area{record.cell, record.length}.box();
    } else if constexpr (std::same_as<T, Arrow>) {
        return {record.at.x & ~7, record.at.y - 4, 8, 8};
    } else if constexpr (std::same_as<T, Rope>) {
        return {record.at.x - 4, record.at.y, 8, (record.length * 3 + 7) & ~7};
    } else if constexpr (std::same_as<T, Lift>) {
        return Rect::at(record.at, {8 * record.width, 8});
    } else if constexpr (requires { record.area(); }) {
        return record.area().box();
    } else if constexpr (requires { record.at; }) {
        return Rect::at(record.at, size);
    } else {
        return picture != nullptr ? Rect::at(record.cell.corner(), size) : record.cell.box();
    }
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
    Shape shape;
    visit_record(thing, [&]<class T>(const T& record) {
        if constexpr (requires { record.sprite; }) shape.picture = first_frame(world, record.sprite);
        if constexpr (requires { record.colours; }) shape.ink = record.colours.ink;
        if constexpr (requires { record.ink; }) shape.ink = std::optional{record.ink}.value_or(Colour::white);
        if constexpr (requires { record.at; }) shape.grain = {std::same_as<T, Arrow> ? 8 : 1, 1};
        if constexpr (std::same_as<T, Patroller>) shape.grain.x = 2;
        if constexpr (std::same_as<T, Lift>) shape.grain = {2, 8};
        if constexpr (std::same_as<T, Start>) {
            shape.picture = first_frame(world, room.player.value_or(world.player));
            shape.ink = room.player_ink.value_or(world.player_ink);
            shape.grain = {2, 4};
        }
        if constexpr (std::same_as<T, Trigger>) {
            add_parts(shape.parts, record.when);
            add_parts(shape.parts, record.then);
        } else {
            shape.parts.push_back({body_of(record, shape.picture)});
        }
        if constexpr (std::same_as<T, Teleport>) {
            if (record.room.value_or(room.id) == room.id)
                shape.parts.push_back({Area{record.to, 2, 2}.box(), "to", true});
        }
        for_each_path_end(record, [&](const Field& field, int end) {
            shape.ends.push_back({field.key, field.axis, end});
        });
    });
    return shape;
}

Rect within_reach(Rect box, const Room& room) {
    const Rect whole = room.cells.area().box();
    if (!intersection(box, whole).empty()) return box;
    return {std::clamp(box.x, 0, whole.width - 8), std::clamp(box.y, 0, whole.height - 8), 8, 8};
}

void shift(ThingValue& thing, Point by, std::optional<int> part) {
    if (record_if<Teleport>(thing) != nullptr) part = part.value_or(0);
    int number = 0;
    for_each_field<Cell>(thing, [&](Cell& cell) {
        if (part.value_or(number) == number) cell = cell + Cell::under(by);
        ++number;
    });
    for_each_field<Point>(thing, [&](Point& point) { point = point + by; });
    visit_record(thing, [&](auto& record) {
        for_each_path_end(record, [&](const Field& field, int& end) { end += along(field.axis, by); });
    });
}

ThingValue turned(ThingValue thing, Axis axis) {
    if (axis == Axis::x) for_each_field<Facing>(thing, [](Facing& facing) { facing = opposite(facing); });
    visit_record(thing, [&]<class T>(T& record) {
        if constexpr (std::same_as<T, Diagonal>) (axis == Axis::x ? record.dx : record.dy) *= -1;
        if constexpr (std::same_as<T, Lift>) record.rising = record.rising != (axis == Axis::y);
        if constexpr (std::same_as<T, Bouncer> || std::same_as<T, Bobber>)
            record.speed *= axis == Axis::y ? -1 : 1;
    });
    return thing;
}

ThingValue mirrored(const World& world, const Room& room, ThingValue thing) {
    const int width = room.cells.area().box().width;
    std::vector<Part> parts = shape_of(world, room, thing).parts;
    if (record_if<Teleport>(thing) != nullptr) parts.resize(1);
    for (int part = 0; part < std::ssize(parts); ++part) {
        const Rect box = parts[part].box;
        // An arrow that starts out of sight keeps its place in the queue.
        if (box.x < width) shift(thing, {width - box.right() - box.x, 0}, part);
    }
    visit_record(thing, [](auto& record) {
        if constexpr (requires { record.left < record.right; })
            std::tie(record.left, record.right) =
                std::pair{2 * record.at.x - record.right, 2 * record.at.x - record.left};
    });
    for_each_field<SetPatrol>(thing, [&](SetPatrol& action) {
        const std::optional<int> index = find_patroller(room.guardians, action.guardian.name);
        if (!index) return;
        const int last = width - shape_of(world, room, room.guardians[*index]).parts[0].box.width;
        std::swap(action.left, action.right);
        for (std::optional<int>* end : {&action.left, &action.right}) {
            if (*end) *end = last - **end;
        }
    });
    return turned(std::move(thing), Axis::x);
}

ThingValue with_path_following(const ThingValue& original, ThingValue changed) {
    Point by;
    for_each_field<Point>(changed, [&](Point point) { by = point; });
    for_each_field<Point>(original, [&](Point point) { by = by - point; });
    visit_record(changed, [&](auto& record) {
        for_each_path_end(record, [&](const Field& field, int& end) {
            end = std::clamp(end + along(field.axis, by), field.range.low, field.range.high);
        });
    });
    return changed;
}

ThingValue dragged(const World& world, const Room& room, ThingValue thing, Point by, Snap snap,
                   std::optional<int> part) {
    Shape shape = shape_of(world, room, thing);
    if (record_if<Teleport>(thing) != nullptr) part = part.value_or(0);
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
    visit_record(thing, [&](auto& record) {
        for_each_path_end(record,
                          [&](const Field& field, int& end) { end += along(field.axis, path_by - by); });
    });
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

    const auto keep_on_path = [&](int& low, int& high, int& at) {
        if (end % 2 == 0) low = std::min(low, high);
        high = std::max(low, high);
        at = std::clamp(at, low, high);
    };
    visit_record(guardian, [&](auto& record) {
        for_each_path_end(record, [&](const Field& field, int& number) {
            number = field.key == held.key ? value : number;
        });
        if constexpr (requires { record.left < record.right; }) {
            if (held.axis == Axis::x) keep_on_path(record.left, record.right, record.at.x);
        }
        if constexpr (requires { record.top < record.bottom; }) {
            if (held.axis == Axis::y) keep_on_path(record.top, record.bottom, record.at.y);
        }
    });
    return guardian;
}

}  // namespace inkmine::editor
