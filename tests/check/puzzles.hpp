#pragma once
// Generated worlds that are hard to route.

#include <inkmine/world/world.hpp>

namespace inkmine::test {

/// Ten rows that are nearly all crumbling floor, with items buried in them and the portal back at the top.
[[nodiscard]] World crumbling_cavern(int seed);

/// Rooms side by side, each with tiers of ledges, four guardians and four items where the player can stand.
[[nodiscard]] World mansion(int rooms);

}  // namespace inkmine::test
