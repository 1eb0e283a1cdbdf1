#pragma once
// Jet Set Willy's guardians, ropes and arrows.

#include <inkmine/import/draft.hpp>

namespace inkmine::importer {

/// An entry in a room's list.
struct Entity {
    int number = 1;     ///< Its place in the list, from 1.
    Bytes definition;   ///< Eight bytes, which rooms share.
    int placement = 0;  ///< The byte that this room adds.
};

/// Adds the entity to the room's guardians, unless its slot is empty or it must be dropped.
void add_entity(Draft& draft, RoomDraft& room, Bytes memory, const Entity& entity);

}  // namespace inkmine::importer
