#include <inkmine/game/lasting.hpp>
#include <inkmine/game/mechanics.hpp>

namespace inkmine {
namespace {

/// Whether a trigger might act differently if it were given a second chance, after its flags or items
/// changed.
bool is_point_of_no_return(const StageTrigger& entry, const Bits<max_flags>& ever_cleared) {
    const Effects& effects = entry.effects;
    if (effects.starts_run) return true;
    if (!effects.changes_room()) return false;
    const bool can_stop_holding =
        !entry.needs.flags_off.empty() || std::ranges::any_of(entry.needs.flags_on, [&](const FlagRef& flag) {
            return ever_cleared.test(flag.index);
        });
    const bool only_opens =
        effects.paths.empty() && std::ranges::all_of(effects.cells, &CellChange::only_opens);
    return can_stop_holding || !only_opens;
}

}  // namespace

void add_prizes(Game& game, Linker& linker) {
    for (Stage& stage : game.stages) {
        const auto add = [&](Prize& prize, StagePrize::Source source, Cell where) {
            prize.bit = linker.spare_bit().value_or(Prize::never);
            if (prize.bit != Prize::never)
                stage.prizes.push_back(
                    {source, {std::max(0, where.column), std::max(0, where.row)}, prize.bit});
        };
        for (StageGuardian& guardian : stage.guardians) {
            if (guardian.abilities.pays)
                add(guardian.prize, StagePrize::Source::guardian, Cell::under(guardian.first.at));
        }
        for (int index = 0; index < std::ssize(stage.triggers); ++index) {
            StageTrigger& entry = stage.triggers[index];
            // A fixture that gives a life has a bit already.
            if (!entry.effects.gives(Gift::life) ||
                std::ranges::count(stage.fixtures, index, &StageFixture::trigger) > 0)
                continue;
            for (int i = 0, lives = 0; i < std::ssize(entry.actions); ++i) {
                if (effects_of(entry.trigger.then[i]).gives(Gift::life))
                    add(entry.actions[i].prize, StagePrize::Source::trigger, {index, lives++});
            }
        }
        if (stage.portal && stage.air)
            add(stage.portal->air_bonus, StagePrize::Source::portal, stage.portal->portal.cell);
    }
}

void mark_lasting_triggers(Game& game) {
    Bits<max_flags> ever_cleared;
    for (const Stage& stage : game.stages) {
        for (const StageTrigger& entry : stage.triggers) {
            for (const FlagRef& flag : entry.effects.clears) ever_cleared.set(flag.index);
        }
    }
    for (Stage& stage : game.stages) {
        for (StageTrigger& entry : stage.triggers) {
            const Effects& effects = entry.effects;
            // Gifts and checkpoints come back.
            entry.kept = !entry.repeats && (effects.changes_room() || effects.changes_game());
            // Doing this to a flag twice may not be the same as doing it once.
            for (const FlagRef& flag : effects.sets) {
                if (std::ranges::count(effects.clears, flag) > 0) stage.fateful_flags.set(flag.index);
            }
            if (!is_point_of_no_return(entry, ever_cleared)) continue;
            for (const FlagRef& flag : entry.needs.flags_on) stage.fateful_flags.set(flag.index);
            for (const FlagRef& flag : entry.needs.flags_off) stage.fateful_flags.set(flag.index);
            stage.fateful_items = stage.fateful_items || entry.needs.room_items || entry.needs.world_items;
        }
    }
}

}  // namespace inkmine
