#include "editor/document/things/patrollers.hpp"

#include "editor/document/things/thing_shape.hpp"

namespace inkmine::editor {
namespace {

const Patroller* patroller_at(const Room& room, Thing thing) {
    const bool guardian = thing.kind == Thing::Kind::guardian && thing.index < std::ssize(room.guardians);
    return guardian ? std::get_if<Patroller>(&room.guardians[thing.index]) : nullptr;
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

}  // namespace

std::vector<int> patrollers_of(const Room& room) {
    std::vector<int> indices;
    for (int i = 0; i < std::ssize(room.guardians); ++i) {
        if (std::holds_alternative<Patroller>(room.guardians[i])) indices.push_back(i);
    }
    return indices;
}

std::string patroller_name(const Room& room, int index) {
    const std::string& own = std::get<Patroller>(room.guardians[index]).name;
    return own.empty() ? numbered_name(room, index) : own;
}

std::string referable_name(const Room& room, Thing thing) {
    const Patroller* patroller = patroller_at(room, thing);
    const bool found = patroller != nullptr && find_patroller(room.guardians, patroller->name) == thing.index;
    return found ? patroller->name : std::string{};
}

void keep_name_distinct(const Room& room, Thing thing, ThingValue& value) {
    auto* patroller = record_if<Patroller>(value);
    const Patroller* before = patroller_at(room, thing);
    if (patroller == nullptr || (before != nullptr && before->name == patroller->name)) return;
    if (!patroller->name.empty()) {
        patroller->name = free_name(room, thing.index, patroller->name);
    } else if (names_guardian(room.triggers, referable_name(room, thing))) {
        patroller->name = numbered_name(room, thing.index);
    }
}

void follow_renaming(Room& room, Thing thing, const std::string& old_name) {
    const Patroller* patroller = patroller_at(room, thing);
    if (old_name.empty() || patroller == nullptr) return;
    for_each_field<GuardianRef>(room.triggers, [&](GuardianRef& reference) {
        if (reference.name == old_name) reference.name = patroller->name;
    });
}

void name_chosen_patrollers(Room& room) {
    for (const int index : patrollers_of(room)) {
        const std::string name = patroller_name(room, index);
        if (names_guardian(room.triggers, name)) std::get<Patroller>(room.guardians[index]).name = name;
    }
}

void remove_actions_naming(Room& room, Thing thing) {
    const std::string name = referable_name(room, thing);
    for (Trigger& trigger : room.triggers)
        std::erase_if(trigger.then, [&](const Action& action) { return names_guardian(action, name); });
}

void shift_patrols(ThingValue& trigger, int by) {
    for_each_field<SetPatrol>(
        trigger, [&](SetPatrol& action) { for_each_field<int>(action, [&](int& x) { x += by; }); });
}

void mirror_patrols(const World& world, const Room& room, ThingValue& trigger) {
    for_each_field<SetPatrol>(trigger, [&](SetPatrol& action) {
        const std::optional<int> index = find_patroller(room.guardians, action.guardian.name);
        if (!index) return;
        const int last_x =
            room.cells.area().box().width - shape_of(world, room, room.guardians[*index]).parts[0].box.width;
        std::swap(action.left, action.right);
        for_each_field<int>(action, [&](int& x) { x = last_x - x; });
    });
}

}  // namespace inkmine::editor
