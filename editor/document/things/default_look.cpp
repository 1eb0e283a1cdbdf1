#include "editor/document/things/default_look.hpp"

#include "editor/document/art/stock_art.hpp"
#include "editor/document/things/kinds.hpp"
#include "editor/document/things/locks.hpp"

namespace inkmine::editor {
namespace {

std::string suitable_sprite(const World& world, const ThingValue& thing) {
    if (const std::string_view stock = stock_sprite_for(thing); !stock.empty()) return std::string{stock};
    const int side = std::holds_alternative<Item>(thing) ? 8 : 16;
    std::string best{kind_name(thing)};
    int best_score = -1;
    for (const auto& [name, sheet] : world.sprites) {
        const bool favourite = name == handling_of(thing).sprite;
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

template <class T>
void copy_first_field(ThingValue& thing, const ThingValue& model) {
    if (T* own = first_field<T>(thing)) *own = *first_field<T>(model);
}

/// `model` must be of the same kind.
void copy_look(ThingValue& thing, const ThingValue& model) {
    // All of an item is its look, but for its cell and its phase, which placing it sets.
    if (std::holds_alternative<Item>(thing)) thing = model;
    copy_first_field<SpriteRef>(thing, model);
    copy_first_field<Colours>(thing, model);
    copy_first_field<Colour>(thing, model);
    copy_first_field<std::optional<Colour>>(thing, model);
    visit_record(thing, [&]<class T>(T& record) {
        for_each_field<T>(model, [&](const T& other) {
            T::describe([&](auto member, const Field& field) {
                if (field.role == FieldRole::copied) record.*member = other.*member;
            });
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

/// A fixture with this gift. Other rooms are searched before `room`.
std::optional<ThingValue> fixture_giving(const World& world, const Room& room, Gift gift) {
    const auto search = [gift](const Room& searched) -> std::optional<ThingValue> {
        for (ThingValue fixture : searched.fixtures) {
            if (const Gift* own = first_field<Gift>(fixture); own != nullptr && *own == gift) return fixture;
        }
        return {};
    };
    for (const Room& other : world.rooms) {
        if (other.id == room.id) continue;
        if (auto found = search(other)) return found;
    }
    return search(room);
}

}  // namespace

ThingValue with_look_following(const World& world, const Room& room, const ThingValue& original,
                               ThingValue changed) {
    const Gift *before = first_field<Gift>(original), *after = first_field<Gift>(changed);
    SpriteRef* sprite = first_field<SpriteRef>(changed);
    Colours* colours = first_field<Colours>(changed);
    if (before == nullptr || *before == *after || sprite == nullptr || colours == nullptr) return changed;
    if (const std::optional<ThingValue> like = fixture_giving(world, room, *after)) {
        *sprite = *first_field<SpriteRef>(*like);
        *colours = *first_field<Colours>(*like);
    } else if (first_field<SpriteRef>(original)->name == stock_sprite_for(original)) {
        *sprite = {std::string{stock_sprite_for(changed)}};
        colours->ink = ink_on(colours->paper.value_or(paper_of(world, room)), ink_of(*after));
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
    if (model) copy_look(blank, *model);

    const Colour paper = paper_of(world, room);
    if (auto* sprite = first_field<SpriteRef>(blank);
        sprite != nullptr && world.find_sprite(sprite->name) == nullptr)
        sprite->name = suitable_sprite(world, blank);
    if (auto* colours = first_field<Colours>(blank);
        colours != nullptr && (!model || colours->ink == colours->paper.value_or(paper)))
        colours->ink = ink_on(paper, handling_of(blank).ink);
    choose_lock(blank, world, room, paper, last_used);
    return blank;
}

}  // namespace inkmine::editor
