#include "editor/document/placing.hpp"

#include "editor/document/thing_shape.hpp"

namespace inkmine::editor {
namespace {

/// The sprites of a new world that suit each kind best.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> favourite_sprites{
    {{"item", "key"},
     {"portal", "door"},
     {Patroller::kind, "robot"},
     {Bouncer::kind, "spider"},
     {Bobber::kind, "bat"},
     {Dropper::kind, "teapot"},
     {Sentinel::kind, "ghost"},
     {Beast::kind, "crab"},
     {Keeper::kind, "cat"},
     {Ornament::kind, "lantern"}}};

std::string suitable_sprite(const World& world, const ThingValue& thing) {
    const int side = std::holds_alternative<Item>(thing) ? 8 : 16;
    std::string best{kind_name(thing)};
    int best_score = -1;
    for (const auto& [name, sheet] : world.sprites) {
        const std::pair<std::string_view, std::string_view> pairing{kind_name(thing), name};
        const bool favourite = std::ranges::count(favourite_sprites, pairing) > 0;
        const bool fits = !sheet.frames.empty() && sheet.frames[0].size() == Size{side, side};
        const bool spoken_for = name == world.player.name || is_font(&sheet);
        const int score = favourite ? 3 : spoken_for ? 0 : fits ? 2 : 1;
        if (score > best_score) best = name, best_score = score;
    }
    return best;
}

std::optional<ThingValue> last_of_kind(const Room& room, std::string_view kind) {
    const std::vector<Thing> things = things_of(room);
    for (auto thing = things.rbegin(); thing != things.rend(); ++thing) {
        if (auto value = find_thing(room, *thing); value && kind_name(*value) == kind) return value;
    }
    return {};
}

void copy_look(ThingValue& thing, const ThingValue& model) {
    visit_record(thing, [&]<class T>(T& record) {
        for_each_field<T>(model, [&](const T& other) {
            if constexpr (std::same_as<T, Item>) record = other;
            if constexpr (requires { record.sprite; }) record.sprite = other.sprite;
            if constexpr (requires { record.colours; }) record.colours = other.colours;
            if constexpr (requires { record.ink; }) record.ink = other.ink;
        });
    });
}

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
    int pixels = 0;
    for (Area next = stepped(body, step); fits(stage, next); next = stepped(next, step)) pixels += 8;
    return pixels;
}

/// Sets the ends of a guardian's path, which are the defaults moved with it, by what surrounds its body.
template <class T>
void fit_path(T& guardian, const Stage& stage, Area body) {
    if constexpr (requires { guardian.left < guardian.right; }) {
        const auto fits = stands(stage, body) ? stands : is_clear;
        guardian.left = guardian.at.x - reach(stage, body, {-1, 0}, fits);
        guardian.right = guardian.at.x + reach(stage, body, {1, 0}, fits);
    }
    if constexpr (requires { guardian.bottom; }) {
        const int y = guardian.at.y, below = reach(stage, body, {0, 1}, is_clear);
        int above = 0;
        if constexpr (requires { guardian.top; }) {
            // A kind that by default sets off from the top of its path does so here too.
            if (guardian.top < y || below == 0) above = reach(stage, body, {0, -1}, is_clear);
            guardian.top = y - above;
        }
        // With no space at all, such as on a perch, it goes through the floor.
        const int lowest = y + (stage.rows - body.cell.row - body.height) * 8;
        guardian.bottom = above + below > 0 ? y + below : std::min(guardian.bottom, lowest);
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

}  // namespace

ThingValue dressed(const World& world, const Room& room, ThingValue blank, const ThingValue* last_used) {
    const std::string_view kind = kind_name(blank);
    std::optional<ThingValue> model = last_used != nullptr ? *last_used : last_of_kind(room, kind);
    for (auto other = world.rooms.begin(); !model && other != world.rooms.end(); ++other)
        model = last_of_kind(*other, kind);
    if (model) copy_look(blank, *model);

    const Tile* background = world.find_tile(room, room.background);
    const Colour paper = background != nullptr ? background->paper : Colour::black;
    const std::string sprite = suitable_sprite(world, blank);
    visit_record(blank, [&](auto& record) {
        if constexpr (requires { record.sprite; }) {
            if (world.find_sprite(record.sprite.name) == nullptr) record.sprite.name = sprite;
        }
        if constexpr (requires { record.colours; }) {
            if (!model || record.colours.ink == record.colours.paper.value_or(paper))
                record.colours.ink = paper < Colour::green ? Colour::yellow : Colour::blue;
        }
    });
    return blank;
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
    visit_record(thing, [&]<class T>(T& record) {
        constexpr bool afloat = std::same_as<T, Item> || std::same_as<T, Ornament> || requires {
            record.top;
        };
        if constexpr (std::same_as<T, Rope>) body.cell.row = 0;
        if constexpr (!afloat && requires { record.sprite; }) body = footing_near(stage, body).value_or(body);
        if constexpr (std::same_as<T, Item>) record.phase = static_cast<int>(room.items.size() % 4);
        if constexpr (std::same_as<T, Arrow>)
            record.facing = cell.column < stage.columns / 2 ? Facing::right : Facing::left;
    });
    Point by{body.box().x - box.x, body.box().bottom() - box.bottom()};
    if (shape.grain.y == 8) by.y = body.box().y - box.y;
    shift(thing, by);
    visit_record(thing, [&](auto& record) { fit_path(record, stage, body); });
    return thing;
}

}  // namespace inkmine::editor
