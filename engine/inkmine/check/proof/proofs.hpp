#pragma once
// Reasons why a game, or a room, cannot be finished.

#include <inkmine/check/check.hpp>
#include <inkmine/check/route/goal.hpp>

namespace inkmine::check {

/// For each stage, whether nothing outside it can bear on reaching its portal from its own start, which is
/// where each life in it begins.
[[nodiscard]] std::vector<bool> find_self_contained(const Game& game);

/// Whether every game that wins must first take a room's portal, coming to it by portals alone.
[[nodiscard]] bool on_the_only_way(const Game& game, const std::vector<bool>& self_contained, int index);

/// Lists what is out of reach in the stages from `first` up to `end`.
void list_unreachable(const Survey& survey, int first, int end, Report& report);

/// Why the goal cannot be achieved, or nothing if it is not ruled out.
[[nodiscard]] std::optional<std::string> disproof(const Survey& survey, std::optional<int> stage,
                                                  const Report& report);

/// If there are traps (see Goal::traps), says so in the report and returns true.
[[nodiscard]] bool explain_traps(const World& world, const Survey& survey, const std::vector<int>& traps,
                                 Report& report);

/// Looks for a reason why he cannot collect the items of a room with no portal, and live on. If there is one,
/// puts it in the report and returns true.
[[nodiscard]] bool explain_no_living_on(const World& world, const Survey& survey, const Prospects& prospects,
                                        int index, const Limits& limits, Report& report);

/// What a check is about. A room's route begins as a new life does. The game's comes by a portal.
enum class Question : std::uint8_t { game, room };

/// Looks for a reason why a self-contained room has no route. If there is one, puts it in the report and
/// returns true.
[[nodiscard]] bool explain_room(const World& world, const Survey& survey, const Prospects& prospects,
                                int index, Question question, const Limits& limits, Report& report);

}  // namespace inkmine::check
