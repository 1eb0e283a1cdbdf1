#include <inkmine/base/text.hpp>
#include <inkmine/check/beginnings.hpp>
#include <inkmine/check/check.hpp>
#include <inkmine/check/hazards.hpp>
#include <inkmine/check/proofs.hpp>
#include <inkmine/check/router.hpp>

#include <fmt/core.h>

#include <stdexcept>

namespace inkmine::check {

struct Checker::Study {
    Scope scope;
    Survey survey;
    Prospects prospects;
    std::map<std::optional<int>, std::vector<Problem>> hazards;  ///< By stage, as they are asked for.

    Study(const World& world, const Game& game, Scope from, const Limits& limits)
        : scope{from}, survey{world, game, from, limits}, prospects{survey, limits} {}
};

namespace {

/// Plays a route from its start, so that nothing rests on the search having kept its books.
void replay(const Game& game, const Goal& goal, GameState state, const std::vector<Input>& keys) {
    Canvas picture;
    bool achieved = goal.achieved(state.room.stage, TickEvent::none, state);
    for (const Input input : keys) {
        const int stage = state.room.stage;
        const TickEvent event = step(game, state, input, picture);
        if (event == TickEvent::dead) throw std::logic_error{"the route that was found loses a life"};
        achieved = goal.achieved(stage, event, state);
    }
    if (!achieved) throw std::logic_error{"the route that was found does not finish"};
}

}  // namespace

Checker::Checker(const World& world)
    : world_{world}, game_{world}, self_contained_{find_self_contained(game_)} {}

Checker::~Checker() = default;

void Checker::study_whole(const Limits& limits) {
    if (too_large_) throw Stopped{*too_large_};
    try {
        whole_ = std::make_unique<Study>(world_, game_, Scope{}, limits);
    } catch (const Stopped& stopped) {
        if (!limits.reached()) too_large_ = stopped;
        throw;
    }
}

Checker::Study& Checker::study_for(std::optional<int> stage, const Limits& limits) {
    if (!stage || !self_contained_[*stage]) {
        if (!whole_) study_whole(limits);
        // A room with a portal is also judged from its own start, though the game may never put him there.
        const bool own_start = stage && game_.stages[*stage].portal && game_.stages[*stage].has_own_start;
        if (!own_start || whole_->survey.node_of(new_game(game_, stage)) != no_node) return *whole_;
    }
    if (part_ && part_->scope.room_start == stage) return *part_;
    part_.reset();
    part_ = std::make_unique<Study>(world_, game_, Scope{!self_contained_[*stage], stage}, limits);
    return *part_;
}

Report Checker::check(std::optional<RoomId> room, const Limits& limits, int most_tries) {
    const std::optional<int> stage = room ? std::optional{game_.stage_of(*room)} : std::nullopt;
    assert(stage != Stage::none);
    Report report;
    try {
        Study& study = study_for(stage, limits);
        const Survey& survey = study.survey;
        list_unreachable(survey, stage.value_or(0),
                         stage ? *stage + 1 : static_cast<int>(game_.stages.size()), report);
        if (const auto proof = disproof(survey, stage, report)) {
            report.verdict = Verdict::impossible;
            report.summary = *proof;
        }
        if (!study.hazards.contains(stage))
            study.hazards.emplace(stage, find_hazards(world_, survey, study.prospects, stage, limits));
        report.warnings = study.hazards[stage];
        report.final = report.verdict == Verdict::impossible;
        if (report.final) return report;

        const Goal goal{survey, stage};
        std::vector<Recording> recordings =
            stage ? beginnings(survey, study.prospects, goal, *stage, study.scope.game_start)
                  : std::vector<Recording>(1);
        std::vector<GameState> starts;
        starts.reserve(recordings.size());
        for (const Recording& recording : recordings) starts.push_back(start_of(recording, world_, game_));

        Route route{.complete = goal.achieved(starts[0].room.stage, TickEvent::none, starts[0])};
        bool explained = false;
        const auto hopeless = [&](int stuck_in) {
            const bool alone = stage ? stuck_in == *stage && self_contained_[stuck_in]
                                     : on_the_only_way(game_, self_contained_, stuck_in);
            return explained = alone ? explain_room(world_, survey, study.prospects, stuck_in, limits, report)
                                     : !stage && game_.last_item_wins &&
                                           explain_traps(world_, survey,
                                                         goal.traps(study.prospects, starts[0]), report);
        };
        if (!route.complete)
            route = find_route(survey, study.prospects, goal, starts, limits, {most_tries, hopeless});
        report.final = route.complete || explained;
        if (explained) return report;
        if (!route.complete) {
            const std::size_t items = stage ? game_.stages[*stage].items.size() : game_.item_count;
            report.summary =
                fmt::format("{}; nothing is out of reach, but the best try got stuck in {} with {} of {}",
                            limits.reached() ? limits.cause() : "no route was found soon",
                            room_label(*world_.find_room(game_.stage(route.end).id)),
                            std::min<std::size_t>(items, game_.item_count - route.end.items_left),
                            count_of(items, "item"));
            return report;
        }
        replay(game_, goal, starts[route.start], route.keys);
        const std::size_t seconds = route.keys.size() / ticks_per_second;
        report.verdict = Verdict::finishable;
        report.summary = route.keys.empty()
                             ? "it can be reached, and has nothing to collect"
                             : fmt::format("a route of {} ({}:{:02}) loses no life",
                                           count_of(route.keys.size(), "tick"), seconds / 60, seconds % 60);
        report.route = std::move(recordings[route.start]);
        report.route->keys = std::move(route.keys);
    } catch (const Stopped& stopped) {
        report.final = report.verdict != Verdict::unknown || !limits.reached();
        if (report.verdict == Verdict::unknown)
            report.summary = stopped.cause + " while it was still finding where the player can go";
    }
    return report;
}

const Survey* Checker::whole_survey() const {
    return whole_ ? &whole_->survey : nullptr;
}

std::vector<Cell> Checker::standing_cells(RoomId room) const {
    if (!whole_) return {};
    const Survey& survey = whole_->survey;
    const Stage& stage = game_.stages[game_.stage_of(room)];
    std::vector<bool> found(stage.cells.size());
    for (const Node node : survey.graph.nodes_in(game_.stage_of(room))) {
        const Player player = survey.graph.pose(node).player();
        if (!survey.standing[node] || player.motion != Motion::ground) continue;
        player.feet().for_each([&](Cell foot) {
            const auto bears = [](const StageTile& tile) { return !tile.traits.has(Trait::empty); };
            if (foot.row > 0 && survey.rooms[game_.stage_of(room)].might(foot, bears))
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
