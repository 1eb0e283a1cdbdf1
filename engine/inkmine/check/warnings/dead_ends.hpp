#pragma once
#include <inkmine/check/survey/prospects.hpp>

namespace inkmine::check {

/// A place where he can stand, and from which the game cannot be won without dying.
struct DeadEnd {
    Node node = no_node;
    /// Targets that he must have left behind for that to be so. With none, it is always so.
    std::vector<int> missed;
};

/// At most one dead end for each stage. In a survey of one room alone, its portal stands for the win.
/// Throws Stopped at a limit, or std::bad_alloc.
[[nodiscard]] std::vector<std::optional<DeadEnd>> find_dead_ends(const Survey& survey,
                                                                 const Prospects& prospects,
                                                                 const Limits& limits);

}  // namespace inkmine::check
