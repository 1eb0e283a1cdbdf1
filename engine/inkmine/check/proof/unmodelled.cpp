#include <inkmine/check/proof/unmodelled.hpp>
#include <inkmine/game/mechanics.hpp>

#include <fmt/core.h>

namespace inkmine::check {
namespace {

// Each of these names every field of a declaration. When a field is added they stop compiling, until the
// survey allows for it or it is refused here.

bool is_modelled(const Needs& needs) {
    const auto& [places, flags_on, flags_off, room_items, world_items, running, other] = needs;
    return !other;
}

bool is_modelled(const Effects& effects) {
    const auto& [cells, paths, sets, clears, gifts, respawns, starts_run, wins, waits, other] = effects;
    return !other;
}

bool is_modelled(const GuardianAbilities& abilities) {
    const auto& [range, lift_width, rope_length, can_be_stomped, pays, drains_air, follows_clock, other] =
        abilities;
    return !other;
}

bool is_modelled(const FixtureAbilities& abilities) {
    const auto& [trigger, repeats, needs_reaching, once_a_game, opens_on_approach, is_wall, teleport,
                 carried_while, other] = abilities;
    return !other;
}

/// What to call the first thing in a stage that is not modelled, if there is one.
std::optional<std::string_view> first_unmodelled(const Stage& stage, const Rules& rules) {
    for (const StageGuardian& entry : stage.guardians) {
        if (!is_modelled(entry.abilities)) return kind_of(entry.guardian);
    }
    for (const StageFixture& entry : stage.fixtures) {
        if (!is_modelled(abilities_of(entry.fixture, rules))) return kind_of(entry.fixture);
    }
    for (const StageTrigger& entry : stage.triggers) {
        if (!is_modelled(entry.needs) || !is_modelled(entry.effects)) return "trigger";
    }
    return {};
}

}  // namespace

void withdraw_unsafe_proofs(const World& world, const Game& game, Report& report) {
    for (const Stage& stage : game.stages) {
        const std::optional<std::string_view> thing = first_unmodelled(stage, game.rules);
        if (!thing) continue;
        report.unreachable_items.clear();
        report.unreachable_exits.clear();
        report.warnings.clear();
        if (report.verdict == Verdict::finishable) return;
        report.verdict = Verdict::unknown;
        report.summary =
            fmt::format("no route was found, and the checker cannot follow all that a {} in {} does", *thing,
                        room_label(*world.find_room(stage.id)));
        return;
    }
}

}  // namespace inkmine::check
