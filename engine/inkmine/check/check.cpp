#include <inkmine/base/text.hpp>
#include <inkmine/check/check.hpp>
#include <inkmine/check/proof/proofs.hpp>
#include <inkmine/check/proof/unmodelled.hpp>
#include <inkmine/check/route/beginnings.hpp>
#include <inkmine/check/route/living_on.hpp>
#include <inkmine/check/route/router.hpp>
#include <inkmine/check/warnings/hazards.hpp>

#include <fmt/core.h>

#include <stdexcept>

namespace inkmine::check {

namespace {

/// A survey, and what has been worked out from it.
struct Study {
    Survey survey;
    Prospects prospects;
    std::optional<std::vector<std::optional<DeadEnd>>> dead_ends;  ///< By stage, once they are asked for.
    std::map<std::optional<int>, std::vector<Problem>> hazards;    ///< By stage, as they are asked for.

    Study(const World& world, const Game& game, Scope scope, const Limits& limits, MemoryBudget& memory)
        : survey{world, game, scope, limits, memory}, prospects{survey, limits} {}
};

/// Plays a route from its start, so that nothing rests on the search having kept its books.
void replay(const Study& study, const Goal& goal, GameState state, const std::vector<Input>& keys) {
    Canvas picture;
    int ticks_since = goal.achieved(state.room.stage, TickEvent::none, state) ? 0 : -1;
    TickEvent event = TickEvent::none;
    for (const Input input : keys) {
        const int stage = state.room.stage;
        event = step(study.survey.game, state, input, picture);
        if (event == TickEvent::dead) throw std::logic_error{"the route that was found loses a life"};
        if (ticks_since >= 0 || goal.achieved(stage, event, state)) ++ticks_since;
    }
    if (ticks_since < 0) throw std::logic_error{"the route that was found does not finish"};
    if (goal.must_live_on() && !is_win(event) &&
        !lives_on(study.survey, study.prospects, state, ticks_since, picture))
        throw std::logic_error{"the route that was found ends where he cannot live on"};
}

/// Drops what is out of reach in a room that is only the title's picture.
void excuse_title_room(const Survey& survey, Report& report) {
    if (!only_for_the_title(survey, survey.game.title_stage)) return;
    const auto in_it = [&](const Spot& spot) {
        return spot.room == survey.game.stages[survey.game.title_stage].id;
    };
    std::erase_if(report.unreachable_items, in_it);
    std::erase_if(report.unreachable_exits, in_it);
}

std::string route_summary(std::size_t ticks, bool nothing_to_collect) {
    if (nothing_to_collect) return "it can be reached, and has nothing to collect";
    const std::size_t seconds = ticks / ticks_per_second;
    return fmt::format("a route of {} ({}:{:02}) loses no life", count_of(ticks, "tick"), seconds / 60,
                       seconds % 60);
}

}  // namespace

/// All that a checker holds, under one memory budget.
class Checker::Work {
public:
    explicit Work(const World& world) : world_{world} {}

    Report check(std::optional<RoomId> room, const Limits& limits, int most_tries) {
        memory_.set_cap(limits.most_bytes);
        Report report;
        std::string_view task = "finding where the player can go";
        const auto give_up = [&](std::string_view cause, bool final) {
            report.final = final || report.verdict != Verdict::unknown;
            if (report.verdict == Verdict::unknown)
                report.summary = fmt::format("{} while it was still {}", cause, task);
        };
        try {
            const Game& game = prepare_game();
            const std::optional<int> stage = room ? std::optional{game.stage_of(*room)} : std::nullopt;
            assert(stage != Stage::none);
            Study& study = study_for(stage, limits);
            judge(study, stage, limits, report);
            task = "looking for a route";
            if (!report.final) search(study, stage, limits, most_tries, report);
        } catch (const Stopped& stopped) {
            give_up(stopped.cause, !limits.reached());
        } catch (const std::bad_alloc& error) {
            give_up(cause_of(error), true);
        }
        if (game_) withdraw_unsafe_proofs(world_, *game_, report);
        return report;
    }

    [[nodiscard]] const Survey* whole_survey() const { return whole_ ? &whole_->survey : nullptr; }

private:
    /// Why the whole game could not be studied, and under which caps.
    struct TooLarge {
        std::string cause;
        std::size_t most_states = 0, most_bytes = 0;
    };

    const Game& prepare_game() {
        if (game_) return *game_;
        Reservation reserved{memory_};
        reserved.add(game_bytes(world_));
        auto game = std::make_unique<const Game>(world_);
        self_contained_ = find_self_contained(*game);
        reserved_for_game_.emplace(std::move(reserved));
        game_ = std::move(game);
        return *game_;
    }

    void study_whole(const Limits& limits) {
        if (too_large_ && limits.most_states <= too_large_->most_states &&
            limits.most_bytes <= too_large_->most_bytes)
            throw Stopped{too_large_->cause};
        const auto remember = [&](std::string_view cause) {
            too_large_ = {std::string{cause}, limits.most_states, limits.most_bytes};
        };
        part_.reset();
        try {
            whole_ = std::make_unique<Study>(world_, *game_, Scope{}, limits, memory_);
        } catch (const Stopped& stopped) {
            if (!limits.reached()) remember(stopped.cause);
            throw;
        } catch (const std::bad_alloc& error) {
            remember(cause_of(error));
            throw;
        }
    }

    Study& study_for(std::optional<int> stage, const Limits& limits) {
        const Game& game = *game_;
        if (!stage || !self_contained_[*stage]) {
            if (!whole_) study_whole(limits);
            // A room with a portal is also judged from its own start, even if no game puts him there.
            const bool own_start = stage && game.stages[*stage].portal && game.stages[*stage].has_own_start;
            if (!own_start || whole_->survey.node_of(new_game(game, stage)) != no_node) return *whole_;
        }
        if (part_ && part_->survey.scope.room_start == stage) return *part_;
        part_.reset();
        part_ =
            std::make_unique<Study>(world_, game, Scope{!self_contained_[*stage], stage}, limits, memory_);
        return *part_;
    }

    /// Reports what the survey alone can tell: what is out of reach, any proof from that, and the warnings.
    void judge(Study& study, std::optional<int> stage, const Limits& limits, Report& report) const {
        const Survey& survey = study.survey;
        list_unreachable(survey, stage.value_or(0),
                         stage ? *stage + 1 : static_cast<int>(survey.rooms.size()), report);
        if (const auto proof = disproof(survey, stage, report)) {
            report.verdict = Verdict::impossible;
            report.summary = *proof;
            report.final = true;
        } else {
            excuse_title_room(survey, report);
        }
        if (!study.dead_ends) study.dead_ends = find_dead_ends(survey, study.prospects, limits);
        if (!study.hazards.contains(stage))
            study.hazards.emplace(stage, find_hazards(world_, survey, *study.dead_ends, stage, limits));
        report.warnings = study.hazards[stage];
    }

    /// Looks for a reason why the search is stuck in a stage. If there is one, reports it and returns true.
    bool explain(const Study& study, std::optional<int> stage, int stuck_in, const Limits& limits,
                 Report& report) const {
        const Game& game = *game_;
        if (stage ? stuck_in == *stage && self_contained_[stuck_in]
                  : on_the_only_way(game, self_contained_, stuck_in)) {
            return explain_room(world_, study.survey, study.prospects, stuck_in,
                                stage ? Question::room : Question::game, limits, report);
        }
        return !stage && game.last_item_wins &&
               explain_traps(world_, study.survey,
                             Goal{study.survey, {}}.traps(study.prospects, new_game(game), limits), report);
    }

    /// Reports a route, a reason why there is none, or how far the search got.
    void search(const Study& study, std::optional<int> stage, const Limits& limits, int most_tries,
                Report& report) const {
        const Game& game = *game_;
        const Survey& survey = study.survey;
        const Goal goal{survey, stage};
        report.final = stage && goal.must_live_on() &&
                       explain_no_living_on(world_, survey, study.prospects, *stage, limits, report);
        if (report.final) return;

        std::vector<Recording> recordings =
            stage ? beginnings(survey, study.prospects, goal, *stage, survey.scope.game_start)
                  : std::vector<Recording>(1);
        Reservation reserved{survey.memory};
        reserved.add(recordings.size() * sizeof(GameState));
        std::vector<GameState> starts;
        starts.reserve(recordings.size());
        for (const Recording& recording : recordings) starts.push_back(start_of(recording, world_, game));

        Canvas picture;
        const bool nothing_to_collect = goal.achieved(starts[0].room.stage, TickEvent::none, starts[0]);
        Route route{.complete =
                        nothing_to_collect && lives_on(survey, study.prospects, starts[0], 0, picture)};
        const auto hopeless = [&](int stuck_in) {
            return report.final = explain(study, stage, stuck_in, limits, report);
        };
        if (!route.complete)
            route = find_route(survey, study.prospects, goal, starts, limits, {most_tries, hopeless});
        if (report.final) return;
        if (!route.complete) {
            const std::size_t items = stage ? game.stages[*stage].items.size() : game.item_count;
            std::string cause{route.memory_failure};
            report.final = !cause.empty();
            if (cause.empty()) cause = limits.reached() ? limits.cause() : "no route was found soon";
            report.summary =
                fmt::format("{}; nothing is out of reach, but the best try got stuck in {} with {} of {}",
                            cause, room_label(*world_.find_room(game.stage(route.end).id)),
                            std::min<std::size_t>(items, game.item_count - route.end.items_left),
                            count_of(items, "item"));
            return;
        }
        replay(study, goal, starts[route.start], route.keys);
        report.summary = route_summary(route.keys.size(), nothing_to_collect);
        report.route = std::move(recordings[route.start]);
        report.route->keys = std::move(route.keys);
        report.verdict = Verdict::finishable;
        report.final = true;
    }

    const World& world_;
    MemoryBudget memory_;
    std::optional<Reservation> reserved_for_game_;
    std::unique_ptr<const Game> game_;  ///< Made by the first check, which says how much memory it may take.
    std::vector<bool> self_contained_;  ///< By stage.
    std::unique_ptr<Study> whole_, part_;
    std::optional<TooLarge> too_large_;
};

Checker::Checker(const World& world) : work_{std::make_unique<Work>(world)} {}

Checker::~Checker() = default;

Report Checker::check(std::optional<RoomId> room, const Limits& limits, int most_tries) {
    return work_->check(room, limits, most_tries);
}

const Survey* Checker::whole_survey() const {
    return work_->whole_survey();
}

std::vector<Cell> Checker::standing_cells(RoomId room) const {
    if (whole_survey() == nullptr) return {};
    const Survey& survey = *whole_survey();
    const int index = survey.game.stage_of(room);
    const Stage& stage = survey.game.stages[index];
    std::vector<bool> found(stage.cells.size());
    for (const Node node : survey.graph.nodes_in(index)) {
        const Player player = survey.graph.pose(node).player();
        if (!survey.standing[node] || player.motion != Motion::ground) continue;
        player.feet().for_each([&](Cell foot) {
            const auto bears = [](const StageTile& tile) { return !tile.traits.has(Trait::empty); };
            if (foot.row > 0 && survey.rooms[index].might(foot, bears))
                found[(foot.row - 1) * stage.columns + foot.column] = true;
        });
    }
    std::vector<Cell> cells;
    for (int i = 0; i < std::ssize(found); ++i) {
        if (found[i]) cells.push_back({i % stage.columns, i / stage.columns});
    }
    return cells;
}

}  // namespace inkmine::check
