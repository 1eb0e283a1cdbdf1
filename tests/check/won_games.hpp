#pragma once
// Random games under the manic-miner rules that are known to be winnable, with nothing to spare. Each is made
// by playing first, and then putting the last portal where the player had got to.

#include "support/play.hpp"
#include "support/random.hpp"

namespace inkmine::test {

struct WonGame {
    World world;
    std::vector<Input> keys;
};

/// Whether the keys win the game.
[[nodiscard]] bool wins(const WonGame& game);

/// Two low corridors. In the first he can be hurt and healed just before the portal. The second is full of
/// guardians, with items and power-ups among them, and he has only just the air and health that he needed.
[[nodiscard]] WonGame won_gauntlet(Random& random, int health);

/// One random room with every mechanic, and just the items that one life collected. Taking the other items
/// away can change what happens, so a few of these are not won after all.
[[nodiscard]] WonGame won_cavern(Random& random);

}  // namespace inkmine::test
