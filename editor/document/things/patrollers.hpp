#pragma once
// Patrollers are the guardians that triggers can refer to, by name. These keep the two in step.

#include <inkmine/world/world.hpp>

#include "editor/document/things/thing.hpp"

namespace inkmine::editor {

/// Their places in the room's guardians.
[[nodiscard]] std::vector<int> patrollers_of(const Room& room);
/// What a trigger calls the patroller at `index`: its name or, if it has none, the one it will be given.
[[nodiscard]] std::string patroller_name(const Room& room, int index);
/// The name by which triggers find a thing, or empty if they cannot.
[[nodiscard]] std::string referable_name(const Room& room, Thing thing);

/// `value` is about to replace `thing`. If it is a patroller with a new name, this makes that name differ
/// from the others'. One that triggers refer to is not left nameless.
void keep_name_distinct(const Room& room, Thing thing, ThingValue& value);
/// Makes the triggers that referred to `old_name` use the name that `thing` has now.
void follow_renaming(Room& room, Thing thing, const std::string& old_name);
/// Gives each nameless patroller the name by which a trigger has just chosen it.
void name_chosen_patrollers(Room& room);
void remove_actions_naming(Room& room, Thing thing);

// A trigger can give a patroller's path new ends. These move those ends when the whole room moves.

void shift_patrols(ThingValue& trigger, int by);
void mirror_patrols(const World& world, const Room& room, ThingValue& trigger);

}  // namespace inkmine::editor
