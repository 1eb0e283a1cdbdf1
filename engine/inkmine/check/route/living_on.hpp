#pragma once
#include <inkmine/check/survey/prospects.hpp>

namespace inkmine::check {

/// How long he must be seen to live after a room's last item. It is longer than any floor takes to crumble.
inline constexpr int ticks_to_live_on = 300;

/// Whether a room's route may end in a state, `ticks_since` ticks after it took the room's last item.
///
/// He must be on his feet or on a rope, at a place from which the survey has a way to go on for ever. If the
/// room's air is limited, he must have entered it since that item. And with no keys pressed he must come to
/// no harm for the rest of `ticks_to_live_on`, and for at least a second.
[[nodiscard]] bool lives_on(const Survey& survey, const Prospects& prospects, const GameState& state,
                            int ticks_since, Canvas& picture);

}  // namespace inkmine::check
