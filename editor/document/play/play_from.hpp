#pragma once
#include <inkmine/game/player.hpp>

namespace inkmine::editor {

/// Where a playtest begins. What is not given is as in a new game.
struct PlayFrom {
    std::optional<RoomId> room;
    std::optional<Start> start;
    std::vector<Input> keys;  ///< One for each tick. A ghost plays them, until the user takes over.
};

}  // namespace inkmine::editor
