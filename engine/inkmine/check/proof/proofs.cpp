#include <inkmine/base/text.hpp>
#include <inkmine/check/proof/exhaustive.hpp>
#include <inkmine/check/proof/proofs.hpp>

#include <fmt/core.h>

namespace inkmine::check {

std::vector<bool> find_self_contained(const Game& game) {
    std::vector<bool> contained;
    for (const Stage& stage : game.stages) {
        const auto looks_outside = [&](const StageTrigger& trigger) {
            const Needs& needs = trigger.needs;
            const bool reads_flags = !needs.flags_on.empty() || !needs.flags_off.empty();
            return needs.world_items || (reads_flags && !game.rules.rooms_restart) ||
                   !trigger.effects.respawns.empty();
        };
        contained.push_back(stage.portal && stage.has_own_start &&
                            stage.portal->portal.opens != Opening::all_items &&
                            !stage.any_trigger(looks_outside));
    }
    for (int index = 0; index < std::ssize(game.stages); ++index) {
        const Stage& stage = game.stages[index];
        if (stage.any_trigger([](const StageTrigger& trigger) { return trigger.effects.starts_run; }))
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

bool on_the_only_way(const Game& game, const std::vector<bool>& self_contained, int index) {
    int here = game.first_stage;
    for (std::size_t passed = 0; passed < game.stages.size() && self_contained[here]; ++passed) {
        const Stage& stage = game.stages[here];
        if (stage.any_trigger([](const StageTrigger& trigger) { return trigger.effects.wins; })) break;
        if (here == index) return true;
        if (stage.portal->wins) break;
        here = stage.portal->to;
    }
    return false;
}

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
                report.unreachable_exits.push_back({stage.id, stage.portal->portal.cell, Spot::What::portal});
            } else if (target.wins && no_ending_in_reach) {
                report.unreachable_exits.push_back(
                    {stage.id, stage.triggers[target.index].needs.first_cell(), Spot::What::ending});
            }
        }
    }
}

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

bool explain_no_living_on(const World& world, const Survey& survey, const Prospects& prospects, int index,
                          const Limits& limits, Report& report) {
    const Game& game = survey.game;
    const Stage& stage = game.stages[index];
    if (!stage.items.empty())
        return explain_traps(world, survey,
                             Goal{survey, index}.traps(prospects, new_game(game, index), limits), report);
    if (std::ranges::any_of(survey.graph.nodes_in(index),
                            [&](Node node) { return prospects.at(node).contains(TargetSet::living); }))
        return false;
    report.summary = fmt::format("it cannot be done without losing a life: there is no way on from {}",
                                 room_label(*world.find_room(stage.id)));
    return true;
}

bool explain_room(const World& world, const Survey& survey, const Prospects& prospects, int index,
                  Question question, const Limits& limits, Report& report) {
    const Game& game = survey.game;
    const Stage& stage = game.stages[index];
    // Items that only a trigger waits for may not be needed at all.
    const bool needs_items = stage.portal->portal.opens == Opening::room_items;
    if (!needs_items ||
        !explain_traps(world, survey, Goal{survey, index}.traps(prospects, new_game(game, index), limits),
                       report)) {
        const std::string room = room_label(*world.find_room(stage.id));
        std::optional<int> ticks = certain_death(game, index, Entry::new_life, limits, survey.memory);
        if (!ticks) return false;
        if (entries_differ(game, index)) {
            const int new_life_ticks = *ticks;
            ticks = certain_death(game, index, Entry::any, limits, survey.memory);
            if (!ticks && (question == Question::game || limits.reached())) return false;
            if (!ticks) {
                report.summary = fmt::format(
                    "a life that begins in {} ends within {}, but he may do better if he comes in still "
                    "blinking from a touch in the room before",
                    room, count_of(new_life_ticks, "tick"));
                return true;
            }
        }
        report.summary =
            fmt::format("whatever the player does in {}, he dies within {}", room, count_of(*ticks, "tick"));
    }
    // Where a death puts the items back, what cannot be done in one life cannot be done at all.
    if (game.rules.rooms_restart) {
        report.verdict = Verdict::impossible;
        report.unreachable_exits.push_back({stage.id, stage.portal->portal.cell, Spot::What::portal});
    }
    return true;
}

}  // namespace inkmine::check
