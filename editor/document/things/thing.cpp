#include "editor/document/things/thing.hpp"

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

const Patroller* patroller_at(const Room& room, Thing thing) {
    const bool guardian = thing.kind == Kind::guardian && thing.index < std::ssize(room.guardians);
    return guardian ? std::get_if<Patroller>(&room.guardians[thing.index]) : nullptr;
}

/// The name by which triggers find a thing, or empty.
std::string referable_name(const Room& room, Thing thing) {
    const Patroller* patroller = patroller_at(room, thing);
    const bool found = patroller != nullptr && find_patroller(room.guardians, patroller->name) == thing.index;
    return found ? patroller->name : std::string{};
}

bool names_guardian(const auto& part, const std::string& name) {
    bool found = false;
    for_each_field<GuardianRef>(part, [&](const GuardianRef& other) { found = found || other.name == name; });
    return found && !name.empty();
}

/// `wanted`, with a number after it if a patroller other than the one at `index` is called that.
std::string free_name(const Room& room, int index, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; find_patroller(room.guardians, name).value_or(index) != index; ++number)
        name = wanted + " " + std::to_string(number);
    return name;
}

std::string numbered_name(const Room& room, int index) {
    return free_name(room, index, "patroller " + std::to_string(index + 1));
}

/// Gives each nameless patroller the name by which a trigger has just chosen it.
void name_chosen_patrollers(Room& room) {
    for (int i = 0; i < std::ssize(room.guardians); ++i) {
        auto* patroller = std::get_if<Patroller>(&room.guardians[i]);
        if (patroller != nullptr && names_guardian(room.triggers, patroller_name(room, i)))
            patroller->name = patroller_name(room, i);
    }
}

struct Description {
    std::string_view kind, about;
};

Description description_of(const ThingValue& thing) {
    return visit_record(thing, []<class T>(const T& /*record*/) -> Description {
        if constexpr (std::same_as<T, Start>) {
            return {"start", "Where the player appears when play begins in this room."};
        } else if constexpr (std::same_as<T, Item>) {
            return {"item", "Something to collect."};
        } else if constexpr (std::same_as<T, Portal>) {
            return {"portal", "A way out that opens when the items are collected."};
        } else if constexpr (std::same_as<T, Trigger>) {
            return {"trigger", "A switch or other event: when all its conditions hold, its actions follow."};
        } else if constexpr (std::same_as<T, Strip>) {
            return {"strip", "Makes a row of cells roll like a classic conveyor. This is only their look."};
        } else {
            return {T::kind, T::about};
        }
    });
}

}  // namespace

std::string_view kind_name(const ThingValue& thing) {
    return description_of(thing).kind;
}

std::string_view about(const ThingValue& thing) {
    return description_of(thing).about;
}

std::vector<ThingValue> thing_kinds() {
    std::vector<ThingValue> kinds{Start{}, Item{}, Portal{}, Trigger{}, Strip{}};
    for_each_kind<Guardian>([&](auto record) { kinds.emplace_back(Guardian{std::move(record)}); });
    for_each_kind<Fixture>([&](auto record) { kinds.emplace_back(Fixture{std::move(record)}); });
    return kinds;
}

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

ThingValue conformed(const Room& room, Thing thing, ThingValue value) {
    if (auto* start = std::get_if<Start>(&value)) start->at.x &= ~1;
    if (auto* teleport = record_if<Teleport>(value); teleport != nullptr && teleport->room == room.id)
        teleport->room.reset();
    auto* patroller = record_if<Patroller>(value);
    const Patroller* before = patroller_at(room, thing);
    if (patroller == nullptr || (before != nullptr && before->name == patroller->name)) return value;
    if (!patroller->name.empty()) {
        patroller->name = free_name(room, thing.index, patroller->name);
    } else if (names_guardian(room.triggers, referable_name(room, thing))) {
        patroller->name = numbered_name(room, thing.index);
    }
    return value;
}

Thing add_thing(Room& room, ThingValue value) {
    Thing added;
    for_each_holder(room, [&]<class Holder>(Kind kind, Holder& holder) {
        using T = typename Holder::value_type;
        if (!std::holds_alternative<T>(value)) return;
        added = {kind, List<Holder> ? count_of(holder) : 0};
        T element = std::get<T>(conformed(room, added, value));
        if constexpr (List<Holder>) {
            holder.push_back(std::move(element));
        } else {
            holder = std::move(element);
        }
    });
    return added;
}

void replace_thing(Room& room, Thing thing, ThingValue value) {
    value = conformed(room, thing, std::move(value));
    const std::string old_name = referable_name(room, thing);
    with_holder(room, thing, [&]<class Holder>(Holder& holder) {
        element_of(holder, thing.index) = std::get<typename Holder::value_type>(std::move(value));
    });
    if (thing.kind == Kind::trigger) name_chosen_patrollers(room);
    const Patroller* patroller = patroller_at(room, thing);
    if (old_name.empty() || patroller == nullptr) return;
    for_each_field<GuardianRef>(room.triggers, [&](GuardianRef& reference) {
        if (reference.name == old_name) reference.name = patroller->name;
    });
}

void remove_thing(Room& room, Thing thing) {
    const std::string name = referable_name(room, thing);
    for (Trigger& trigger : room.triggers)
        std::erase_if(trigger.then, [&](const Action& action) { return names_guardian(action, name); });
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

std::string patroller_name(const Room& room, int index) {
    const std::string& own = std::get<Patroller>(room.guardians[index]).name;
    return own.empty() ? numbered_name(room, index) : own;
}

}  // namespace inkmine::editor
