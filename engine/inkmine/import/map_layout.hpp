#pragma once
#include <inkmine/world/world.hpp>

namespace inkmine::importer {

/// Gives each room a place of its own, following exits from the first room. Exits that lead both ways count
/// first, because an edge that cannot be reached often names any room at all.
void lay_out_map(World& world);

}  // namespace inkmine::importer
