#pragma once
#include <inkmine/base/file_name.hpp>
#include <inkmine/world/world.hpp>

#include "player/storage/words.hpp"

#include <fmt/core.h>

namespace inkmine::runtime {

/// The saved game goes by the name and the author, which outlast a move and a new export.
[[nodiscard]] inline std::string origin_of(const World& world) {
    return fmt::format("game {} by {}/{}", player::quoted_word(world.name), player::quoted_word(world.author),
                       file_stem_for(world.name));
}

}  // namespace inkmine::runtime
