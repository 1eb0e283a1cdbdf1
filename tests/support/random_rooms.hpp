#pragma once
#include "support/play.hpp"
#include "support/random.hpp"

namespace inkmine::test {

/// With `all` there are also lifts, fixtures, guardians to land on and rooms of other sizes.
enum class Mechanics : bool { classic, all };

/// A few joined rooms that a person might have built, with every tile, guardian kind and trigger action.
[[nodiscard]] World random_rooms(Random& random, Preset rules, Mechanics mechanics = Mechanics::classic);

/// Keys as a person presses them: each combination is held for a while.
[[nodiscard]] std::vector<Input> random_keys(Random& random, int ticks);

}  // namespace inkmine::test
