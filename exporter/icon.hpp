#pragma once
#include <inkmine/display/image.hpp>
#include <inkmine/world/world.hpp>

namespace inkmine::exporter {

/// The player as large as whole pixels allow, in the middle of a square `side` pixels across.
[[nodiscard]] Image icon_of(const World& world, int side);

}  // namespace inkmine::exporter
