#pragma once
#include <inkmine/check/route/guide.hpp>
#include <inkmine/check/route/snapshots.hpp>

#include <queue>

namespace inkmine::check {

/// A stretch of a route. It ends at the first lasting change: an item, a flag, a portal or the aim being
/// reached.
struct Leg {
    std::vector<Input> keys;
    GameState end;
    bool achieves_goal = false;
    bool through_portal = false;
    /// Ticks since he took the room's last item, if he has. The route must then go on to a place where he can
    /// stay alive.
    std::optional<int> since_last_item;
};

/// How one search weighs its choices: the first five numbers are costs, and it tries the cheapest choice
/// first. No one style suits every room, so a route tries many.
struct Style {
    int distance = 8;  ///< For each tick still to go.
    int time = 3;      ///< For each tick, or unit of air, spent.
    int revisit = 8;   ///< For each earlier visit to a pose. This is what pushes a search past a guardian.
    int damage = 0;    ///< For each cell destroyed.
    int jitter = 0;    ///< The most that is added at random for a place.
    bool takes_hits = false;  ///< Whether he may lose health.
    /// Whether to look on after the first way through a portal, for the one that leaves him the most health
    /// and then the most ticks of safety from guardians. Both are carried into the next room.
    bool seeks_protection = false;
    std::uint64_t seed = 0;
    int budget = 4000;  ///< How many choices it may try.
};

/// A best-first search through real play, with `step`, towards a guide's aim. It branches only on ticks when
/// the keys are read. A choice of keys is played only when it comes to the front of the queue.
class LegSearch {
public:
    LegSearch(const Survey& survey, const Prospects& prospects, const Goal& goal, Guide& guide);

    /// The guide must be looking from the end of the leg `before`, and aiming at `aim`. `cancelled` is asked
    /// now and then.
    [[nodiscard]] std::optional<Leg> run(const Leg& before, int aim, const Style& style,
                                         const std::function<bool()>& cancelled);

    /// The search rejects a leg that would put a needed target out of reach. This is the last such target.
    [[nodiscard]] std::optional<int> lost() const { return lost_; }

private:
    /// A state in which keys are read, and how it came from its parent: one tick with `input`, then none.
    struct Stop {
        Snapshots::Handle state = 0;
        int parent = -1;
        int cost = 0;
        int since_last_item = -1;  ///< As in Leg, or -1 for none.
        std::uint16_t ticks = 0, destroyed = 0;
        Input input;
    };
    struct Choice {
        int priority = 0, order = 0;
        int stop = 0;
        Input input;

        /// The queue gives the greatest first: the lowest priority, and of those the latest.
        friend bool operator<(const Choice& a, const Choice& b) {
            return std::pair{b.priority, a.order} < std::pair{a.priority, b.order};
        }
    };
    enum class Outcome { died, stopped, changed, portal, achieved };

    Outcome fly(Input input, Stop& stop, int aim);
    void offer_choices(int stop);
    [[nodiscard]] bool is_new(const Stop& stop);
    [[nodiscard]] int destroyed_cells() const;
    [[nodiscard]] Leg finish(const Stop& last, Outcome outcome) const;

    const Survey& survey_;
    const Prospects& prospects_;
    const Game& game_;
    const Goal& goal_;
    Guide& guide_;

    const GameState* start_ = nullptr;
    Style style_;
    GameState state_;
    Canvas picture_;
    Snapshots snapshots_;
    std::pmr::vector<Stop> stops_;
    std::priority_queue<Choice, std::pmr::vector<Choice>> choices_;
    std::pmr::vector<std::uint64_t> known_;  ///< Hashes of the states met, by open addressing.
    int offered_ = 0;
    std::optional<int> lost_;
};

/// Whether the next tick will read the keys.
[[nodiscard]] bool reads_keys(const Game& game, const GameState& state);

}  // namespace inkmine::check
