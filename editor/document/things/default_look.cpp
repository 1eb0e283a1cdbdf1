#include "editor/document/things/default_look.hpp"

#include "editor/document/art/stock_art.hpp"
#include "editor/document/things/links.hpp"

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

}  // namespace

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

ThingValue with_default_look(const World& world, const Room& room, ThingValue blank,
                             const ThingValue* last_used) {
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

}  // namespace inkmine::editor
