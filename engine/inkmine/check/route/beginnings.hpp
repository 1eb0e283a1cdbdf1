#pragma once

#include <inkmine/check/route/goal.hpp>
#include <inkmine/game/recording.hpp>

namespace inkmine::check {

/// Places from which a room's route may begin, the likeliest first. A recording can begin only at a room's
/// start or with the player standing still. So these are the nearest places where he starts or walks in, and
/// then the game's own start.
[[nodiscard]] std::vector<Recording> beginnings(const Survey& survey, const Prospects& prospects,
                                                const Goal& goal, int index, bool with_game_start);

}  // namespace inkmine::check
