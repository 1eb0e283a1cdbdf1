#include <inkmine/check/route/leg.hpp>
#include <inkmine/check/route/router.hpp>

#include <fmt/core.h>

#include <future>
#include <system_error>
#include <thread>
#include <utility>

namespace inkmine::check {
namespace {

/// A route so far: its last leg, and the route before that. Tries share their beginnings.
struct Path {
    std::shared_ptr<const Path> before;
    Leg leg;
    int aim = Guide::way_out;
    std::size_t start = 0;
    int progress = 0;  ///< Needed items collected, and portals that led somewhere new.
    int idle = 0;      ///< Legs since any item or progress.
    int ticks = 0;
    Reservation reserved;

    explicit Path(MemoryBudget& memory) : reserved{memory} { reserved.add(sizeof(Path)); }
    Path(const Path&) = delete;
    Path& operator=(const Path&) = delete;
    ~Path() {
        // Earlier paths are freed in a loop, since a long chain would otherwise overflow the stack.
        for (auto next = std::move(before); next && next.use_count() == 1;)
            next = std::shared_ptr{next->before};
    }
};
using PathPtr = std::shared_ptr<const Path>;

/// Health is given up only after a long time stuck, and then in every second try.
constexpr bool takes_hits(int effort) {
    return effort > 40 && effort % 2 == 0;
}

/// In half of the tries that give up health, he also goes through each portal with as much health and safety
/// as he can.
constexpr bool seeks_protection(const Game& game, int effort) {
    return game.health > 1 && takes_hits(effort) && effort % 4 == 0;
}

/// What every try begins from.
struct Situation {
    PathPtr best;
    int tries = 0;           ///< In all.
    int stuck = 0;           ///< Tries since the last progress.
    std::vector<int> blame;  ///< For each target, how often it was left until too late.
};

struct Try {
    PathPtr path;
    std::vector<int> blamed;
};

/// Makes tries, which are attempts to extend the best route. Each thread has one.
class Walker {
public:
    Walker(const Survey& survey, const Prospects& prospects, const Goal& goal,
           std::span<const GameState> starts)
        : survey_{survey},
          goal_{goal},
          starts_{starts},
          guide_{survey, prospects, goal},
          search_{survey, prospects, goal, guide_},
          reserved_{survey.memory} {
        reserved_.add(sizeof(Walker) + most_picture_bytes);
        const auto is_item = [](const Target& target) { return target.kind == Target::Kind::item; };
        most_idle_ =
            8 + 2 * static_cast<int>(survey.targets.size() - std::ranges::count_if(survey.targets, is_item));
    }

    /// Makes the try that would come after `later` more had failed. Unless it is cancelled, the same
    /// arguments give the same try.
    Try make(const Situation& situation, int later, const std::function<bool()>& cancelled,
             const std::function<void(const Path&)>& on_leg) {
        const int stuck = situation.stuck + later;
        Dice dice{static_cast<std::uint64_t>(situation.tries + later) << 32};
        Try result{take_back(situation.best, stuck, dice)};
        for (int failures = 0; failures < 2 && !result.path->leg.achieves_goal &&
                               result.path->idle < most_idle_ && !cancelled();) {
            const Path& path = *result.path;
            // Effort rises with each failure, and starts again once it is past the place where it was stuck.
            const int effort = (path.progress > situation.best->progress ? 0 : stuck) + failures;
            guide_.look_from(path.leg.end, effort < 32 || dice.roll(8) != 0);
            const std::optional<int> aim = choose_aim(path, situation.blame, effort, dice);
            if (!aim) break;
            Style style = choose_style(effort, dice);
            style.seeks_protection = seeks_protection(survey_.game, effort) && *aim >= 0 &&
                                     survey_.targets[*aim].kind == Target::Kind::portal;
            // If no place nearby was safe for long, he must keep dodging, and then time spent is a gain.
            if (*aim == Guide::safety && effort % 3 == 2 && !survey_.game.stage(path.leg.end).air)
                style.time = -4;
            guide_.aim_at(*aim, style.budget / 50);
            if (std::optional<Leg> leg = search_.run(path.leg, *aim, with_room_for(style, path), cancelled)) {
                result.path = extend(result.path, std::move(*leg), *aim);
                failures = 0;
                on_leg(*result.path);
            } else {
                ++failures;
                if (const int blamed = search_.lost().value_or(*aim); blamed >= 0)
                    result.blamed.push_back(blamed);
            }
        }
        // Legs that led to no progress are not worth building on.
        while (!result.path->leg.achieves_goal && result.path->before &&
               result.path->before->progress == result.path->progress) {
            result.path = result.path->before;
        }
        return result;
    }

    [[nodiscard]] PathPtr begin(std::size_t start) const {
        auto path = std::make_shared<Path>(survey_.memory);
        path->leg.end = starts_[start];
        if (goal_.achieved(starts_[start].room.stage, TickEvent::none, starts_[start]))
            path->leg.since_last_item = 0;
        path->start = start;
        return path;
    }

private:
    /// The search's picture, in the largest room.
    static constexpr std::size_t most_picture_bytes =
        (sizeof(Lines) + 1) * Grid::max_columns * Grid::max_rows;

    /// Undoes the last legs of a route: usually a few, and now and then many.
    PathPtr take_back(PathPtr path, int stuck, Dice& dice) const {
        if (stuck == 0) return path;
        int legs = dice.roll((3 << std::min(std::countr_zero(static_cast<unsigned>(stuck)), 16)) + 1);
        // Where rooms restart, only the health and safety that he brings through a portal matter afterwards.
        for (; legs > 0 && path->before && !(path->leg.through_portal && survey_.game.rules.rooms_restart);
             --legs)
            path = path->before;
        if (legs > 0 && path->before && seeks_protection(survey_.game, stuck)) path = path->before;
        return path->before ? path : begin(dice.roll(static_cast<int>(starts_.size())));
    }

    std::optional<int> choose_aim(const Path& path, const std::vector<int>& blame, int effort, Dice& dice) {
        // The other tries are for a switch that must open the way to safety first.
        if (path.leg.since_last_item && effort % 3 != 1) return Guide::safety;
        std::map<int, int> idle_aims;
        for (const Path* earlier = &path; earlier->idle > 0; earlier = earlier->before.get())
            ++idle_aims[earlier->aim];
        const int noise = effort == 0 ? 0 : 16 << dice.roll(4);
        const bool heeds_blame = effort > 0 && dice.roll(2) == 0, curious = effort > 1 && dice.roll(3) == 0;
        return guide_.choose_aim(effort == 0 ? 1 : 400, [&](int target, int distance) {
            const Target::Kind kind = survey_.targets[target].kind;
            int cost = (distance + 20) * (32 + dice.roll(noise + 1)) / 32;
            if (kind != Target::Kind::item) cost = (cost + 300 * idle_aims[target]) * (1 + idle_aims[target]);
            if (heeds_blame) cost = 1 + cost * 4 / (4 + blame[target]);
            return curious && kind == Target::Kind::trigger && idle_aims[target] == 0 ? -cost : cost;
        });
    }

    static Style choose_style(int effort, Dice& dice) {
        if (effort == 0) return {};
        const auto one_of = [&](std::initializer_list<int> values) {
            return values.begin()[dice.roll(static_cast<int>(values.size()))];
        };
        // Most searches get a small budget. A few get a larger one, whose limit grows with the time spent
        // stuck.
        const int longer = std::min(std::countr_zero(static_cast<unsigned>(dice.roll(64) | 64)),
                                    static_cast<int>(std::bit_width(static_cast<unsigned>(effort))));
        return {.time = one_of({0, 2, 3, 5, 7}),
                .revisit = one_of({2, 8, 8, 32}),
                .damage = one_of({0, 0, 0, 20, 80}),
                .jitter = one_of({0, 20, 100}),
                .takes_hits = takes_hits(effort),
                .seed = Dice::mix(dice.roll(1 << 30)),
                .budget = Style{}.budget << longer};
    }

    /// A long way needs more choices just to be walked.
    Style with_room_for(Style style, const Path& path) const {
        style.budget += 20 * std::min(guide_.distance(survey_.node_of(path.leg.end)), 5000);
        return style;
    }

    [[nodiscard]] PathPtr extend(const PathPtr& before, Leg leg, int aim) const {
        const TargetSet needed = goal_.needed(before->leg.end);
        int gain = 0;
        for (int target = 0; target < std::ssize(survey_.targets); ++target) {
            if (needed.contains(target) && goal_.done(target, leg.end)) ++gain;
        }
        if (leg.through_portal) {
            const Path* earlier = before.get();
            while (earlier != nullptr && earlier->leg.end.room.stage != leg.end.room.stage)
                earlier = earlier->before.get();
            gain = earlier == nullptr ? gain + 1 : 0;
        }
        auto path = std::make_shared<Path>(survey_.memory);
        path->reserved.add(leg.keys.capacity() * sizeof(Input));
        path->before = before;
        path->aim = aim;
        path->start = before->start;
        path->progress = before->progress + gain;
        path->idle = gain > 0 || leg.end.items_left < before->leg.end.items_left ? 0 : before->idle + 1;
        path->ticks = before->ticks + static_cast<int>(leg.keys.size());
        path->leg = std::move(leg);
        return path;
    }

    const Survey& survey_;
    const Goal& goal_;
    std::span<const GameState> starts_;
    Guide guide_;
    LegSearch search_;
    Reservation reserved_;
    int most_idle_ = 0;
};

/// Calls `work` with each number below `threads`, side by side, and waits for them all. If one throws, it
/// sets `stop` for the others to see, and the exception is passed on.
void on_threads(std::size_t threads, std::atomic<bool>& stop, const std::function<void(std::size_t)>& work) {
    const auto guarded = [&](std::size_t thread) {
        try {
            work(thread);
        } catch (...) {
            stop = true;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    helpers.reserve(threads);
    for (std::size_t thread = 1; thread < threads; ++thread) {
        try {
            helpers.push_back(std::async(std::launch::async, guarded, thread));
        } catch (const std::system_error&) {
            break;  // The system has no more threads to give, so fewer share the work.
        }
    }
    guarded(0);
    for (std::future<void>& helper : helpers) helper.get();
}

class Router {
public:
    Router(const Survey& survey, const Prospects& prospects, const Goal& goal,
           std::span<const GameState> starts, const Limits& limits)
        : game_{survey.game}, limits_{limits}, new_walker_{[&, starts] {
              return std::make_unique<Walker>(survey, prospects, goal, starts);
          }} {
        // A thread usually needs five bytes for each node, and room for its snapshots. Some need double.
        const std::size_t affordable = std::min(std::size_t{400} << 20, survey.memory.left() / 2) /
                                       (survey.graph.size() * 5 + (std::size_t{48} << 20));
        const std::size_t wanted = limits.threads > 0 ? limits.threads : std::thread::hardware_concurrency();
        walkers_.resize(std::clamp<std::size_t>(wanted, 1, std::max<std::size_t>(affordable, 1)));
        walkers_[0] = new_walker_();
        situation_ = {.best = walkers_[0]->begin(0), .blame = std::vector<int>(survey.targets.size())};
    }

    [[nodiscard]] const Path& best() const { return *situation_.best; }

    void run(const Persistence& persistence) {
        const int most_tries = persistence.most_tries;
        std::optional<int> doubted;
        while (!situation_.best->leg.achieves_goal && situation_.tries < most_tries && !limits_.reached()) {
            // The first try nearly always goes far, so it has the machine to itself.
            run_round(situation_.stuck == 0 ? 1 : std::min(most_tries - situation_.tries, 16));
            const int stage = situation_.best->leg.end.room.stage;
            if (situation_.stuck > 32 && std::exchange(doubted, stage) != stage &&
                persistence.hopeless(stage))
                break;
        }
    }

private:
    /// Whether a try should replace the best route. One that gets no further sometimes does, so that later
    /// tries begin from somewhere new.
    [[nodiscard]] bool gains(const Path& path, int later) const {
        const Path& best = *situation_.best;
        if (path.leg.achieves_goal || path.progress > best.progress) return true;
        return path.progress == best.progress && &path != &best &&
               (path.ticks < best.ticks || (situation_.tries + later) % 4 == 0);
    }

    /// Makes up to `count` tries on all threads, and keeps the lowest-numbered one that `gains`.
    void run_round(int count) {
        std::vector<Try> tries(count);
        std::atomic<int> next = 0, first_gain = count;
        std::atomic<bool> cut_short = false;
        const auto work = [&](std::size_t thread) {
            if (!walkers_[thread]) walkers_[thread] = new_walker_();
            const auto on_leg = [&](const Path& path) {
                if (thread == 0) report(path.progress > situation_.best->progress ? path : *situation_.best);
            };
            for (int later = next++; later < first_gain && !cut_short; later = next++) {
                const auto cancelled = [&] {
                    if (limits_.reached()) cut_short = true;
                    return cut_short || first_gain < later;
                };
                tries[later] = walkers_[thread]->make(situation_, later, cancelled, on_leg);
                on_leg(*tries[later].path);
                if (!gains(*tries[later].path, later)) continue;
                for (int earliest = first_gain;
                     later < earliest && !first_gain.compare_exchange_weak(earliest, later);) {
                }
            }
        };
        on_threads(std::min<std::size_t>(walkers_.size(), count), cut_short, work);

        const int made = std::min(count, first_gain + 1);
        const PathPtr gained = first_gain < count ? tries[first_gain].path : situation_.best;
        // An earlier try that was cut short might have found another route, so this one must not be given.
        if (cut_short && gained->leg.achieves_goal && first_gain > 0) return;
        situation_.tries += made;
        situation_.stuck += made;
        for (int later = 0; later < made; ++later) {
            for (const int target : tries[later].blamed) ++situation_.blame[target];
        }
        if (gained->progress > situation_.best->progress) {
            situation_.stuck = 1;
            for (int& blame : situation_.blame) blame /= 2;
        }
        situation_.best = gained;
    }

    void report(const Path& path) const {
        if (!limits_.progress) return;
        limits_.progress(fmt::format("routing: {} of {} items", game_.item_count - path.leg.end.items_left,
                                     game_.item_count));
    }

    const Game& game_;
    const Limits& limits_;
    std::function<std::unique_ptr<Walker>()> new_walker_;
    std::vector<std::unique_ptr<Walker>> walkers_;
    Situation situation_;
};

}  // namespace

Route find_route(const Survey& survey, const Prospects& prospects, const Goal& goal,
                 std::span<const GameState> starts, const Limits& limits, const Persistence& persistence) {
    Router router{survey, prospects, goal, starts, limits};
    std::string_view memory_failure;
    try {
        router.run(persistence);
    } catch (const std::bad_alloc& error) {
        memory_failure = cause_of(error);
    }
    const Path& best = router.best();
    Route route{best.start, std::vector<Input>(best.ticks), best.leg.achieves_goal, best.leg.end,
                memory_failure};
    for (const Path* path = &best; path != nullptr; path = path->before.get()) {
        std::ranges::copy_backward(path->leg.keys, route.keys.begin() + path->ticks);
    }
    return route;
}

}  // namespace inkmine::check
