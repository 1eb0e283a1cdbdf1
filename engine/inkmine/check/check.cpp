#include <inkmine/base/text.hpp>
#include <inkmine/check/check.hpp>
#include <inkmine/check/exhaustive.hpp>
#include <inkmine/check/hazards.hpp>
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

/// For each stage, whether nothing outside it can bear on reaching its portal from its own start, which is
/// where each life in it begins.
std::vector<bool> find_self_contained(const Game& game) {
    std::vector<bool> contained;
    for (const Stage& stage : game.stages) {
        bool alone = stage.portal && stage.has_own_start && stage.portal->portal.opens != Opening::all_items;
        for_each_field<ItemsGone>(
            stage.triggers, [&](const ItemsGone& condition) { alone = alone && !condition.everywhere; });
        for_each_field<FlagIs>(stage.triggers,
                               [&](const FlagIs&) { alone = alone && game.rules.rooms_restart; });
        contained.push_back(alone && std::ranges::none_of(stage.triggers, has_action<SetRespawn>));
    }
    for (int index = 0; index < std::ssize(game.stages); ++index) {
        const Stage& stage = game.stages[index];
        if (std::ranges::any_of(stage.triggers, has_action<StartRun>))
            return std::vector<bool>(contained.size());
        for (const int beyond : stage.exits) {
            if (beyond != Stage::none) contained[index] = contained[beyond] = false;
        }
        for (const StageTeleport& teleport : stage.teleports) {
            if (teleport.stage != index) contained[index] = contained[teleport.stage] = false;
        }
    }
    return contained;
}

/// Whether every game that wins must first take a room's portal, coming to it by portals alone.
bool on_the_only_way(const Game& game, const std::vector<bool>& self_contained, int index) {
    int here = game.first_stage;
    for (std::size_t passed = 0; passed < game.stages.size() && self_contained[here]; ++passed) {
        const Stage& stage = game.stages[here];
        if (std::ranges::any_of(stage.triggers, has_action<Win>)) break;
        if (here == index) return true;
        if (stage.portal->wins) break;
        here = stage.portal->to;
    }
    return false;
}

/// Lists what is out of reach in the stages from `first` up to `end`.
void list_unreachable(const Survey& survey, int first, int end, Report& report) {
    // A game may have several triggers for one ending, of which only one need be within reach.
    const bool no_ending_in_reach = std::ranges::none_of(
        survey.targets, [](const Target& target) { return target.wins && !target.nodes.empty(); });
    for (int index = first; index < end; ++index) {
        const Stage& stage = survey.game.stages[index];
        for (const Target& target : survey.targets_in(index)) {
            if (!target.nodes.empty()) continue;
            if (target.kind == Target::Kind::item) {
                report.unreachable_items.push_back({stage.id, stage.items[target.index].item.cell});
            } else if (target.kind == Target::Kind::portal) {
                report.unreachable_exits.push_back({stage.id, stage.portal->portal.cell});
            } else if (target.wins && no_ending_in_reach) {
                std::optional<Cell> place;
                for_each_field<Cell>(stage.triggers[target.index].when,
                                     [&](Cell cell) { place = place.value_or(cell); });
                report.unreachable_exits.push_back({stage.id, place.value_or(Cell{})});
            }
        }
    }
}

/// Why the goal cannot be achieved, or nothing if it is not ruled out.
std::optional<std::string> disproof(const Survey& survey, std::optional<int> stage, const Report& report) {
    if (stage && !survey.reaches(*stage)) return "nobody can reach the room";
    const bool has_portal = stage && survey.game.stages[*stage].portal;
    if (!stage       ? survey.winnable
        : has_portal ? survey.targets_in(*stage).back().possible
                     : report.unreachable_items.empty())
        return {};

    if (!report.unreachable_items.empty())
        return count_of(report.unreachable_items.size(), "item") + " cannot be reached";
    if (!report.unreachable_exits.empty())
        return stage ? "the portal cannot be reached" : "the way to the end cannot be reached";
    if (stage) return "the portal waits for items elsewhere that cannot be reached";
    return std::ranges::any_of(survey.targets, &Target::wins) ? "what would win the game can never happen"
                                                              : "nothing wins the game";
}

/// If there are traps (see Goal::traps), says so in the report and returns true.
bool explain_traps(const World& world, const Survey& survey, const std::vector<int>& traps, Report& report) {
    for (const int index : traps) {
        const Target& target = survey.targets[index];
        const Stage& stage = survey.game.stages[target.stage];
        const Cell cell = stage.items[target.index].item.cell;
        const std::string item = fmt::format("the item at cell [{}, {}]", cell.column, cell.row),
                          room = room_label(*world.find_room(stage.id));
        report.warnings.push_back({.severity = Severity::warning,
                                   .room = stage.id,
                                   .cell = cell,
                                   .message = fmt::format("{}: there is no way on after {}", room, item)});
        if (index == traps.front())
            report.summary = fmt::format(
                "it cannot be done without losing a life: there is no way on after {} in {}", item, room);
    }
    return !traps.empty();
}

/// Looks for a reason why a self-contained room has no route. If there is one, puts it in the report and
/// returns true.
bool explain_room(const World& world, const Survey& survey, const Prospects& prospects, int index,
                  const Limits& limits, Report& report) {
    const Game& game = survey.game;
    const Stage& stage = game.stages[index];
    // Items that only a trigger waits for may not be needed at all.
    const bool needs_items = stage.portal->portal.opens == Opening::room_items;
    if (!needs_items ||
        !explain_traps(world, survey, Goal{survey, index}.traps(prospects, new_game(game, index)), report)) {
        const std::optional<int> ticks = certain_death(game, index, limits);
        if (!ticks) return false;
        report.summary = fmt::format("whatever the player does in {}, he dies within {}",
                                     room_label(*world.find_room(stage.id)), count_of(*ticks, "tick"));
    }
    // Where a death puts the items back, what cannot be done in one life cannot be done at all.
    if (game.rules.rooms_restart) {
        report.verdict = Verdict::impossible;
        report.unreachable_exits.push_back({stage.id, stage.portal->portal.cell});
    }
    return true;
}

/// Places from which a room's route may begin, the likeliest first. A recording can begin only at a start or
/// standing still, so these are the nearest such ways in, and then the game's own start.
std::vector<Recording> beginnings(const Survey& survey, const Prospects& prospects, const Goal& goal,
                                  int index, bool with_game_start) {
    const Game& game = survey.game;
    std::vector<Recording> found;
    const auto offer = [&](int stage, const Start& start, bool own) {
        const GameState state = new_game(game, stage, start);
        const Node node = survey.node_of(state);
        if (node == no_node || prospects.at(node).lacks(goal.needed(state))) return;
        const Recording recording{std::to_string(number_of(game.stages[stage].id)),
                                  own ? std::nullopt : std::optional{start}};
        if (std::ranges::find(found, recording) == found.end()) found.push_back(recording);
    };

    std::vector<int> rooms{index};
    for (std::size_t next = 0; next < std::min<std::size_t>(rooms.size(), 16) && found.empty(); ++next) {
        const int here = rooms[next];
        const Stage& stage = game.stages[here];
        const auto leads_here = [&](const Stage& other) {
            return other.portal && !other.portal->wins && other.portal->to == here;
        };
        if (here == game.first_stage || (here == index && stage.portal && stage.has_own_start) ||
            std::ranges::any_of(game.stages, leads_here)) {
            offer(here, stage.start, stage.has_own_start);
        }
        for (const Survey::Arrival& arrival : survey.arrivals) {
            if (survey.graph.stage(arrival.node) != here) continue;
            if (std::ranges::find(rooms, arrival.from) == rooms.end()) rooms.push_back(arrival.from);
            const Pose pose = survey.graph.pose(arrival.node);
            const Player player = pose.player();
            // Arriving on foot and letting go is the same as starting there, unless a conveyor is underfoot.
            if (player.motion == Motion::ground && !pose.running() && !on_conveyor(stage, player) &&
                found.size() < 32)
                offer(here, {player.at, player.facing}, false);
        }
    }
    if (with_game_start || found.empty())
        found.push_back(with_game_start ? Recording{} : new_recording(game, index));
    return found;
}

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
        const auto hopeless = [&](int stuck_in) {
            const bool alone = stage ? stuck_in == *stage && self_contained_[stuck_in]
                                     : on_the_only_way(game_, self_contained_, stuck_in);
            if (alone) return explain_room(world_, survey, study.prospects, stuck_in, limits, report);
            return !stage && game_.last_item_wins &&
                   explain_traps(world_, survey, goal.traps(study.prospects, starts[0]), report);
        };
        if (!route.complete)
            route = find_route(survey, study.prospects, goal, starts, limits, {most_tries, hopeless});
        report.final = route.complete || !report.summary.empty();
        if (!report.summary.empty()) return report;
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
