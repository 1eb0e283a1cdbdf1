#pragma once
// The worlds that commands and editor actions are timed on.

#include <inkmine/world/world.hpp>

#include "table.hpp"

#include <functional>

namespace inkmine::bench {

/// The rooms of `lantern-lane` in turn, with their own tiles, items and guardians, linked in a grid.
[[nodiscard]] World grid_world(int rooms);

struct Subject {
    Column column;
    std::function<World()> make;
};

/// Grids of 3, 100 and 1,000 rooms, the three sample games, and worlds that are extreme in other ways.
[[nodiscard]] std::vector<Subject> subjects();
[[nodiscard]] std::vector<Column> columns_of(const std::vector<Subject>& all);

}  // namespace inkmine::bench
