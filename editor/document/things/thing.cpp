#include "editor/document/things/thing.hpp"

#include "editor/document/things/kinds.hpp"
#include "editor/document/things/patrollers.hpp"

namespace inkmine::editor {
namespace {

using Kind = Thing::Kind;

/// Calls `visit(kind, holder)` with each list or optional in which a room keeps things.
void for_each_holder(auto& room, auto&& visit) {
    visit(Kind::start, room.start);
    visit(Kind::portal, room.portal);
    visit(Kind::guardian, room.guardians);
    visit(Kind::fixture, room.fixtures);
    visit(Kind::trigger, room.triggers);
    visit(Kind::strip, room.strips);
    visit(Kind::item, room.items);
}

template <class Holder>
int count_of(const Holder& holder) {
    if constexpr (List<Holder>) {
        return static_cast<int>(holder.size());
    } else {
        return holder ? 1 : 0;
    }
}

template <class Holder>
auto& element_of(Holder& holder, int index) {
    if constexpr (List<std::remove_const_t<Holder>>) {
        return holder[index];
    } else {
        return *holder;
    }
}

/// Calls `visit` with the holder of a thing, if the thing exists.
void with_holder(auto& room, Thing thing, auto&& visit) {
    for_each_holder(room, [&](Kind kind, auto& holder) {
        if (kind == thing.kind && thing.index >= 0 && thing.index < count_of(holder)) visit(holder);
    });
}

}  // namespace

std::vector<Thing> things_of(const Room& room) {
    std::vector<Thing> things;
    for_each_holder(room, [&](Kind kind, const auto& holder) {
        for (int i = 0; i < count_of(holder); ++i) things.push_back({kind, i});
    });
    return things;
}

std::optional<ThingValue> find_thing(const Room& room, Thing thing) {
    std::optional<ThingValue> found;
    with_holder(room, thing, [&](const auto& holder) { found.emplace(element_of(holder, thing.index)); });
    return found;
}

ThingValue as_stored(const Room& room, Thing thing, ThingValue value) {
    if (auto* start = std::get_if<Start>(&value)) start->at.x &= ~1;
    if (auto* to = destination_room(value); to != nullptr && *to == room.id) to->reset();
    keep_name_distinct(room, thing, value);
    return value;
}

Thing add_thing(Room& room, ThingValue value) {
    Thing added;
    for_each_holder(room, [&]<class Holder>(Kind kind, Holder& holder) {
        using T = typename Holder::value_type;
        if (!std::holds_alternative<T>(value)) return;
        added = {kind, List<Holder> ? count_of(holder) : 0};
        T element = std::get<T>(as_stored(room, added, value));
        if constexpr (List<Holder>) {
            holder.push_back(std::move(element));
        } else {
            holder = std::move(element);
        }
    });
    return added;
}

void replace_thing(Room& room, Thing thing, ThingValue value) {
    value = as_stored(room, thing, std::move(value));
    const std::string old_name = referable_name(room, thing);
    with_holder(room, thing, [&]<class Holder>(Holder& holder) {
        element_of(holder, thing.index) = std::get<typename Holder::value_type>(std::move(value));
    });
    if (thing.kind == Kind::trigger) name_chosen_patrollers(room);
    follow_renaming(room, thing, old_name);
}

void remove_thing(Room& room, Thing thing) {
    remove_actions_naming(room, thing);
    with_holder(room, thing, [&]<class Holder>(Holder& holder) {
        if constexpr (List<Holder>) {
            holder.erase(holder.begin() + thing.index);
        } else {
            holder.reset();
        }
    });
}

void swap_things(Room& room, Thing first, Thing second) {
    assert(first.kind == second.kind && find_thing(room, second));
    with_holder(room, first, [&](auto& holder) {
        std::swap(element_of(holder, first.index), element_of(holder, second.index));
    });
}

}  // namespace inkmine::editor
