#pragma once
#include "support/play.hpp"
#include "support/random.hpp"

namespace inkmine::test {

/// With `all` there are also lifts, fixtures, guardians to land on and rooms of other sizes.
enum class Mechanics : bool { classic, all };

/// A few joined rooms that a person might have built, with every tile and every kind of guardian, condition
/// and action.
[[nodiscard]] World random_rooms(Random& random, Preset rules, Mechanics mechanics = Mechanics::classic);

/// As `random_rooms` with every mechanic, crowded with what the rules find hardest: blocks at head height,
/// doors at edges, fast guardians, checkpoints anywhere, and triggers that take back flags or give lives.
[[nodiscard]] World awkward_rooms(Random& random, Preset rules = Preset::modern);

/// Keys as a person presses them: each combination is held for a while.
[[nodiscard]] std::vector<Input> random_keys(Random& random, int ticks);

}  // namespace inkmine::test
