#pragma once
#include <inkmine/check/warnings/dead_ends.hpp>
#include <inkmine/world/problems.hpp>

namespace inkmine::check {

/// Whether a room is there only to be shown behind the title, so that nobody is meant to reach it.
[[nodiscard]] bool only_for_the_title(const Survey& survey, int stage);

/// Warnings about rooms that nobody can reach, entrances that kill at once, and places with no way out.
/// `only` keeps to one stage. Throws Stopped at a limit.
[[nodiscard]] std::vector<Problem> find_hazards(const World& world, const Survey& survey,
                                                std::span<const std::optional<DeadEnd>> dead_ends,
                                                std::optional<int> only, const Limits& limits);

}  // namespace inkmine::check
