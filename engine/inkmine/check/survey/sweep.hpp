#pragma once
// Under the classic rules, what guardians draw can collect items and catch ropes with no player near.
// A proof must allow for that.

#include <inkmine/check/limits.hpp>
#include <inkmine/game/game.hpp>

namespace inkmine::check {

/// A flag for each cell of a room.
class CellSet {
public:
    explicit CellSet(const Stage& stage) : area_{{}, stage.columns, stage.rows}, cells_(stage.cells.size()) {}

    [[nodiscard]] bool contains(Cell cell) const {
        return area_.contains(cell) && cells_[cell.row * area_.width + cell.column];
    }
    void add(Cell cell) { cells_[cell.row * area_.width + cell.column] = true; }

private:
    Area area_;
    std::vector<bool> cells_;
};

/// Adds every cell that one of a room's guardians ever draws in or colours. Throws Stopped at a limit.
void add_sweep(CellSet& cells, const World& world, const Stage& stage, int guardian, const Limits& limits);

/// Whether a guardian is drawn before the items and has white among its colours.
[[nodiscard]] bool might_collect(const StageGuardian& entry);

}  // namespace inkmine::check
