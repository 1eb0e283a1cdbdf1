#pragma once
#include <inkmine/check/limits.hpp>
#include <inkmine/check/survey/possible_room.hpp>

namespace inkmine::check {

inline constexpr std::array<Input, 8> all_inputs{{{},
                                                  {true},
                                                  {false, true},
                                                  {false, false, true},
                                                  {true, false, true},
                                                  {false, true, true},
                                                  {true, true},
                                                  {true, true, true}}};

/// Something that the player can do by being in the right place.
struct Target {
    enum class Kind : std::uint8_t { item, trigger, portal };

    Kind kind = Kind::item;
    int stage = 0;
    int index = 0;                 ///< In the stage's items or triggers.
    std::pmr::vector<Node> nodes;  ///< Where he touches it.
    bool by_itself = false;        ///< An item that something else might collect while he is in the room.
    bool possible = false;         ///< Not ruled out. If this is false, no game ever achieves it.
    bool wins = false;
};

/// Where a survey begins.
struct Scope {
    bool game_start = true;
    std::optional<int> room_start;  ///< A stage's own start. Without the game's, portals are not followed.
};

/// Everywhere that the player might get to, found by moving him with the game's own routine through a world
/// that always favours him: guardians and air never kill, ropes, lifts and guardians to bounce on are at
/// every point of their paths, floors are both whole and crumbled, and a trigger's changes are both made and
/// not made once its conditions could each hold. Every state of every real game is among these, so a target
/// that none of them touches is out of reach.
struct Survey {
    /// The world, the game and the budget must outlive it. Throws Stopped at a limit, or std::bad_alloc.
    Survey(const World& world, const Game& game, Scope from, const Limits& limits, MemoryBudget& budget);

    /// An entry into a room across an edge or by a teleport.
    struct Arrival {
        Node node = no_node;
        int from = 0;
        std::optional<Edge> edge;  ///< Of the room that he left.
    };

    const Game& game;
    Scope scope;
    MemoryBudget& memory;  ///< For the survey, and for all that is worked out from it.
    Graph graph;
    std::pmr::vector<PossibleRoom> rooms;
    /// By stage: its items, then its triggers, then its portal.
    std::pmr::vector<Target> targets;
    std::vector<int> first_target;  ///< For each stage, and one past the last.
    std::pmr::vector<Arrival> arrivals;
    std::pmr::vector<bool> standing;  ///< For each node, whether he might be on his feet there.
    /// Whether a game might be won. Where it cannot be, the survey goes on through portals that never open,
    /// so that it finds the faults in the rooms behind them too.
    bool winnable = false;

    [[nodiscard]] Node node_of(const GameState& state) const {
        return graph.find(state.room.stage, {state.player, state.running});
    }
    [[nodiscard]] std::span<const Target> targets_in(int stage) const {
        return part_for(stage, std::span{targets});
    }
    [[nodiscard]] std::span<Target> targets_in(int stage) { return part_for(stage, std::span{targets}); }
    [[nodiscard]] bool reaches(int stage) const { return !graph.nodes_in(stage).empty(); }
    /// Sorts the arrivals by the room and edge that they come from, and removes repeats.
    void tidy_arrivals();

private:
    template <class T>
    [[nodiscard]] std::span<T> part_for(int stage, std::span<T> all) const {
        return all.subspan(first_target[stage], first_target[stage + 1] - first_target[stage]);
    }
};

}  // namespace inkmine::check
