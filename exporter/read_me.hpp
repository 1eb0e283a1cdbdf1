#pragma once
#include <inkmine/world/world.hpp>

namespace inkmine::exporter {

/// The text that tells a player how to start the game in `file_name`, and what their system must have.
[[nodiscard]] std::string read_me(const World& world, std::string_view file_name);

/// The world's name as one short line, with no control codes.
[[nodiscard]] std::string title_line(const World& world);

}  // namespace inkmine::exporter
