#pragma once
#include <inkmine/check/prospects.hpp>
#include <inkmine/world/problems.hpp>

namespace inkmine::check {

/// Warnings about rooms that nobody can reach, entrances that kill at once, and places with no way out.
/// `only` keeps to one stage. Throws Stopped at a limit.
[[nodiscard]] std::vector<Problem> find_hazards(const World& world, const Survey& survey,
                                                const Prospects& prospects, std::optional<int> only,
                                                const Limits& limits);

}  // namespace inkmine::check
