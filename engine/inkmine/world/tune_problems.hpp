#pragma once
#include <inkmine/world/problems.hpp>

namespace inkmine {

/// Adds the first bad step of each voice of each tune.
void check_notes(const World& world, std::vector<Problem>& problems);

}  // namespace inkmine
