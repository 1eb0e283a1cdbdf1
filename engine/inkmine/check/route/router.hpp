#pragma once
#include <inkmine/check/route/goal.hpp>

namespace inkmine::check {

struct Route {
    std::size_t start = 0;  ///< Which of the starts it begins from.
    std::vector<Input> keys;
    bool complete = false;  ///< Otherwise it is as far as the search had got when a limit stopped it.
    GameState end;
    std::string_view memory_failure;  ///< Why memory ran out, if that is what stopped it.
};

/// When to give up, short of a limit.
struct Persistence {
    int most_tries = 0;
    /// Asked when the search has been stuck for a while in a stage.
    std::function<bool(int stage)> hopeless;
};

/// Searches for keys that achieve a goal without a death. The first start is the likeliest.
///
/// A route is built leg by leg. When it can go no further, each new try takes back some legs and goes on in
/// another style. Tries are numbered, and the lowest that gains is kept, so they can run on any number of
/// threads and still give the same route.
[[nodiscard]] Route find_route(const Survey& survey, const Prospects& prospects, const Goal& goal,
                               std::span<const GameState> starts, const Limits& limits,
                               const Persistence& persistence);

}  // namespace inkmine::check
