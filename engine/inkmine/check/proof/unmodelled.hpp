#pragma once
#include <inkmine/check/check.hpp>

namespace inkmine::check {

/// If a game has a mechanic that declares something the checker cannot model, takes back all that the report
/// claims to have proved, and makes "impossible" into "unknown". A route stands, since it has been replayed.
void withdraw_unsafe_proofs(const World& world, const Game& game, Report& report);

}  // namespace inkmine::check
