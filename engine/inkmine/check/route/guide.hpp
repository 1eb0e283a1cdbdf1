#pragma once
#include <inkmine/check/route/goal.hpp>

namespace inkmine::check {

/// Seeded numbers, the same on every platform.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_{seed} {}

    [[nodiscard]] static constexpr std::uint64_t mix(std::uint64_t value) {
        value = (value ^ value >> 31) * 0x9E3779B97F4A7C15U;
        return (value ^ value >> 29) * 0xD6E8FEB86659FD93U >> 1;
    }
    /// From 0 up to, but not including, `sides`.
    int roll(int sides) {
        return static_cast<int>((mix(++state_ * 0x2545F4914F6CDD1DU) >> 20) % static_cast<unsigned>(sides));
    }

private:
    std::uint64_t state_;
};

/// Reads the survey for one search at a time: what to go for next, how far that is, and whether a state has
/// put something needed out of reach. It holds working memory, so each thread has its own.
class Guide {
public:
    static constexpr int far = 0xFFFF;
    /// An aim that is not a target: to leave the room, so that it is set up afresh.
    static constexpr int way_out = -3;
    /// An aim that is not a target: anywhere that he might stay alive, once a room's items are collected.
    static constexpr int safety = -4;

    Guide(const Survey& survey, const Prospects& prospects, const Goal& goal);

    /// Makes `state` the one that aims are chosen and measured from. It must outlive the calls that follow.
    /// With `careful`, places from which something needed is out of reach are avoided.
    void look_from(const GameState& state, bool careful);

    /// Picks the target with the least `cost`. It looks no more than `look_further` ticks beyond the nearest
    /// needed one.
    [[nodiscard]] std::optional<int> choose_aim(int look_further,
                                                const std::function<int(int target, int distance)>& cost);

    /// Finds the distance to an aim from the state, and from every node that is at most `margin` ticks
    /// further away.
    void aim_at(int aim, int margin);
    /// The fewest ticks to the aim, or `far`.
    [[nodiscard]] int distance(Node node) const { return node == no_node ? far : marks_[node].distance; }
    /// Counts a visit to a node that has a distance, and returns how many came before.
    int visit(Node node) { return marks_[node].visits == far ? far : marks_[node].visits++; }

    /// Something needed that a state can no longer reach, allowing for the floors that it has lost.
    [[nodiscard]] std::optional<int> lost_in(const GameState& state);
    /// How many nodes `lost_in` has looked at, for a search's budget.
    [[nodiscard]] std::size_t effort() const { return effort_; }

private:
    struct Mark {
        std::uint16_t distance = far, visits = 0;
    };

    void weigh_prospects(std::uint32_t number);
    void weigh_premises(int stage);
    [[nodiscard]] bool open(int stage, Premise premise);
    void clear_marks();
    void mark_safety();
    void mark(Node node, int distance);

    const Survey& survey_;
    const Graph& graph_;
    const Prospects& prospects_;
    const Goal& goal_;

    const GameState* state_ = nullptr;
    TargetSet needed_;
    bool careful_ = true;
    std::pmr::vector<signed char> safe_;                     ///< By set of prospects; -1 until asked.
    std::pmr::vector<std::pmr::vector<char>> premises_met_;  ///< By stage; empty until asked.

    std::pmr::vector<Mark> marks_;
    std::pmr::vector<Node> marked_;  ///< In order of distance.
    std::pmr::vector<bool> seen_;
    std::pmr::vector<Node> seen_list_;
    std::size_t effort_ = 0;
};

}  // namespace inkmine::check
