#pragma once
// What the checker's tests do with worlds and reports.

#include <inkmine/check/check.hpp>

#include "support/play.hpp"

namespace inkmine::test {

/// A world of tests/data/cases/check.
[[nodiscard]] World case_world(const std::string& name);

/// Counted in tries, not seconds, so that a slow machine gives the same answers.
[[nodiscard]] check::Report check_of(const World& world, std::optional<int> room = {}, int threads = 0);

/// Plays a report's route as `replay` would, from its text, and returns the last event. It must lose no life.
TickEvent follow(Play& play, const World& world, const check::Report& report);
TickEvent follow(const World& world, const check::Report& report, int* items = nullptr);

/// One on each line.
[[nodiscard]] std::string warnings_of(const check::Report& report);

}  // namespace inkmine::test
