#pragma once
// What an exported game does with its world on every system.

#include <inkmine/base/file_name.hpp>
#include <inkmine/world/problems.hpp>
#include <inkmine/world/world_file.hpp>

#include "player/storage/words.hpp"

#include <fmt/core.h>

namespace inkmine::runtime {

/// Throws an Error if the text is not a world that can be played.
[[nodiscard]] inline World playable_world(std::string_view text) {
    World world = parse_world(text);
    require_playable(world);
    return world;
}

/// The saved game goes by the name and the author, which outlast a move and a new export.
[[nodiscard]] inline std::string origin_of(const World& world) {
    return fmt::format("game {} by {}/{}", player::quoted_word(world.name), player::quoted_word(world.author),
                       file_stem_for(world.name));
}

}  // namespace inkmine::runtime
