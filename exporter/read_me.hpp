#pragma once
#include <inkmine/world/world.hpp>

namespace inkmine::exporter {

/// The text that tells a player how to start the game in `file_name`, and what their system must have.
[[nodiscard]] std::string read_me(const World& world, std::string_view file_name);

}  // namespace inkmine::exporter
