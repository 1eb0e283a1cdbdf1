#include "editor/document/placing.hpp"

#include "editor/document/links.hpp"
#include "editor/document/stock_art.hpp"
#include "editor/document/thing_shape.hpp"

namespace inkmine::editor {
namespace {

/// The sprites of a new world that suit each kind best.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> favourite_sprites{
    {{"item", "gem"},
     {"portal", "door"},
     {Patroller::kind, "robot"},
     {Bouncer::kind, "spider"},
     {Bobber::kind, "bat"},
     {Diagonal::kind, "bat"},
     {Dropper::kind, "teapot"},
     {Sentinel::kind, "ghost"},
     {Beast::kind, "crab"},
     {Keeper::kind, "cat"},
     {Ornament::kind, "lantern"}}};

std::string suitable_sprite(const World& world, const ThingValue& thing) {
    if (const std::string_view stock = stock_sprite_for(thing); !stock.empty()) return std::string{stock};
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
            if constexpr (requires { record.stomp; }) record.stomp = other.stomp;
            if constexpr (requires { record.gives; }) record.gives = other.gives;
            if constexpr (std::same_as<T, Lift>) record.width = other.width;
        });
    });
}

Colour paper_of(const World& world, const Room& room) {
    const Tile* background = world.find_tile(room, room.background);
    return background != nullptr ? background->paper : Colour::black;
}

/// `wanted`, if it shows well on the paper.
Colour ink_on(Colour paper, Colour wanted) {
    if (paper >= Colour::green) return wanted < Colour::green ? wanted : Colour::blue;
    return wanted == paper ? Colour::yellow : wanted;
}

Colour ink_of(Gift gift) {
    return std::array{Colour::magenta, Colour::cyan, Colour::red, Colour::green}[static_cast<int>(gift)];
}

/// The ink that a default thing has been given, or else yellow.
Colour usual_ink(const ThingValue& blank) {
    Colour ink = record_if<Lift>(blank) != nullptr ? Colour::white : Colour::yellow;
    if (std::holds_alternative<Fixture>(blank))
        for_each_field<Colours>(blank, [&](const Colours& own) { ink = own.ink; });
    return ink;
}

/// Those of every room, with the present room's last.
template <class Kind>
std::vector<Kind> all_fixtures(const World& world, const Room& room) {
    std::vector<Kind> all;
    const auto note = [&](const Kind& fixture) { all.push_back(fixture); };
    for (const Room& other : world.rooms) {
        if (other.id != room.id) for_each_field<Kind>(other.fixtures, note);
    }
    for_each_field<Kind>(room.fixtures, note);
    return all;
}

/// Gives a key or a door a flag that nothing uses, and the next colour.
void give_new_lock(auto& fixture, const World& world, Colour paper) {
    const std::set<std::string> flags = flags_of(world);
    int number = 1;
    for (fixture.flag = {"key"}; flags.contains(fixture.flag.name);)
        fixture.flag = {"key " + std::to_string(++number)};
    std::vector inks{Colour::yellow, Colour::cyan, Colour::magenta,
                     Colour::green,  Colour::red,  Colour::white};
    if (paper >= Colour::green) inks = {Colour::blue, Colour::red, Colour::magenta, Colour::black};
    std::erase(inks, paper);
    fixture.colours.ink = inks[(number - 1) % inks.size()];
}

void fit_lock(Door& door, const World& world, const Room& room, const DoorKey* latest) {
    const std::vector<DoorKey> keys = all_fixtures<DoorKey>(world, room);
    if (keys.empty()) return give_new_lock(door, world, paper_of(world, room));
    if (latest == nullptr || std::ranges::count(keys, latest->flag, &DoorKey::flag) == 0)
        latest = &keys.back();
    door.flag = latest->flag;
    door.colours = latest->colours;
}

void fit_lock(DoorKey& key, const World& world, const Room& room) {
    give_new_lock(key, world, paper_of(world, room));
    std::set<std::string> set_somewhere;
    for_each_field<DoorKey>(world.rooms,
                            [&](const DoorKey& other) { set_somewhere.insert(other.flag.name); });
    for_each_field<SetFlag>(world.rooms,
                            [&](const SetFlag& action) { set_somewhere.insert(action.flag.name); });
    for (const Door& door : all_fixtures<Door>(world, room)) {
        if (!set_somewhere.contains(door.flag.name)) key.flag = door.flag, key.colours = door.colours;
    }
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
    // Where the room scrolls, a path stays within about a screen.
    const bool scrolls = step.column != 0 ? stage.columns > Grid::columns : stage.rows > Grid::rows;
    int pixels = 0;
    for (Area next = stepped(body, step); fits(stage, next); next = stepped(next, step)) pixels += 8;
    return scrolls ? std::min(pixels, 64) : pixels;
}

/// Gives a guardian the clear space around it, up to `most` pixels each way.
void fit_range(auto& guardian, const Stage& stage, Area body, int most) {
    const auto space = [&](Cell step) { return std::min(most, reach(stage, body, step, is_clear)); };
    guardian.left = guardian.at.x - space({-1, 0});
    guardian.right = guardian.at.x + space({1, 0});
    guardian.top = guardian.at.y - space({0, -1});
    guardian.bottom = guardian.at.y + space({0, 1});
}

void fit_path(Diagonal& diagonal, const Stage& stage, Area body) {
    fit_range(diagonal, stage, body, 40);
}

/// It crosses a gap, or else goes up and down a shaft. Inside a wall it goes towards the middle of the room.
void fit_path(Lift& lift, const Stage& stage, Area body) {
    fit_range(lift, stage, body, 48);
    if (lift.right - lift.left >= 24 || lift.top == lift.bottom) {
        lift.top = lift.bottom = lift.at.y;
    } else {
        lift.left = lift.right = lift.at.x;
        lift.top = std::max(lift.top, std::min(lift.at.y, 16));  // Leaves room for whoever rides it.
    }
    if (lift.fault() == nullptr) return;
    (body.cell.column < stage.columns / 2 ? lift.right : lift.left) +=
        body.cell.column < stage.columns / 2 ? 24 : -24;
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

ThingValue with_look_following(const World& world, const Room& room, const ThingValue& original,
                               ThingValue changed) {
    const PowerUp* before = record_if<PowerUp>(original);
    PowerUp* after = record_if<PowerUp>(changed);
    if (before == nullptr || after == nullptr || before->gives == after->gives) return changed;
    const std::vector<PowerUp> others = all_fixtures<PowerUp>(world, room);
    if (const auto like = std::ranges::find(others, after->gives, &PowerUp::gives); like != others.end()) {
        after->sprite = like->sprite;
        after->colours = like->colours;
    } else if (before->sprite.name == stock_sprite_for(original)) {
        after->sprite = {std::string{stock_sprite_for(changed)}};
        after->colours.ink =
            ink_on(after->colours.paper.value_or(paper_of(world, room)), ink_of(after->gives));
    }
    return changed;
}

ThingValue dressed(const World& world, const Room& room, ThingValue blank, const ThingValue* last_used) {
    const std::string_view kind = kind_name(blank);
    std::optional<ThingValue> model =
        last_used != nullptr && kind_name(*last_used) == kind ? *last_used : last_of_kind(room, kind);
    for (auto other = world.rooms.begin(); !model && other != world.rooms.end(); ++other)
        model = last_of_kind(*other, kind);
    const Colour ink = usual_ink(blank);
    if (model) copy_look(blank, *model);

    const Colour paper = paper_of(world, room);
    const std::string sprite = suitable_sprite(world, blank);
    visit_record(blank, [&](auto& record) {
        if constexpr (requires { record.sprite; }) {
            if (world.find_sprite(record.sprite.name) == nullptr) record.sprite.name = sprite;
        }
        if constexpr (requires { record.colours; }) {
            if (!model || record.colours.ink == record.colours.paper.value_or(paper))
                record.colours.ink = ink_on(paper, ink);
        }
    });
    if (auto* key = record_if<DoorKey>(blank)) fit_lock(*key, world, room);
    if (auto* door = record_if<Door>(blank))
        fit_lock(*door, world, room, last_used != nullptr ? record_if<DoorKey>(*last_used) : nullptr);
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
        constexpr bool afloat = std::same_as<T, Item> || std::same_as<T, Ornament> ||
                                std::same_as<T, DoorKey> || std::same_as<T, PowerUp> || requires {
            record.top;
        };
        if constexpr (std::same_as<T, Rope>) body.cell.row = 0;
        if constexpr (!afloat && requires { record.sprite; }) body = footing_near(stage, body).value_or(body);
        if constexpr (std::same_as<T, Teleport> || std::same_as<T, Checkpoint>)
            body.cell = standing_place(stage, pixel);
        if constexpr (std::same_as<T, Teleport>) record.to = first_destination(stage, body.cell);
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
