#include <inkmine/game/lasting.hpp>
#include <inkmine/game/triggers.hpp>

namespace inkmine {
namespace {

/// Whether an action only opens a way through, which can shut nobody out.
bool only_opens(const Action& action) {
    const auto* clear = std::get_if<ClearCells>(&action);
    // An area that is wider than it is tall is more likely a floor than a wall.
    return !changes_room(action) || std::holds_alternative<OpenDoor>(action) ||
           (clear != nullptr && clear->area.height > clear->area.width);
}

bool is_point_of_no_return(const Trigger& trigger, const Bits<max_flags>& ever_cleared) {
    if (has_action<StartRun>(trigger)) return true;
    if (std::ranges::none_of(trigger.then, changes_room)) return false;
    bool can_stop_holding = false;
    for_each_field<FlagIs>(trigger.when, [&](const FlagIs& condition) {
        can_stop_holding = can_stop_holding || !condition.on || ever_cleared.test(condition.flag.index);
    });
    return can_stop_holding || !std::ranges::all_of(trigger.then, only_opens);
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
        for (Guardian& guardian : stage.guardians) {
            const Cell cell =
                Cell::under(std::visit([](const auto& kind) { return kind.start().at; }, guardian));
            const auto add_guardian = [&](auto& payer) {
                add(payer.prize, StagePrize::Source::guardian, cell);
            };
            for_each_field<Stomp>(guardian, add_guardian);
            for_each_field<Beast>(guardian, add_guardian);
        }
        for (int index = 0; index < std::ssize(stage.triggers); ++index) {
            // A fixture that gives a life has a bit already.
            if (std::ranges::count(stage.fixtures, index, &StageFixture::trigger) > 0) continue;
            int lives = 0;
            for_each_field<Give>(stage.triggers[index], [&](Give& action) {
                if (action.gives == Gift::life)
                    add(action.prize, StagePrize::Source::trigger, {index, lives++});
            });
        }
        if (stage.portal && stage.air)
            add(stage.portal->air_bonus, StagePrize::Source::portal, stage.portal->portal.cell);
    }
}

void mark_lasting_triggers(Game& game) {
    Bits<max_flags> ever_cleared;
    for (const Stage& stage : game.stages) {
        for_each_field<SetFlag>(stage.triggers, [&](const SetFlag& action) {
            if (!action.on) ever_cleared.set(action.flag.index);
        });
    }
    for (Stage& stage : game.stages) {
        for (std::size_t i = 0; i < stage.triggers.size(); ++i) {
            const Trigger& trigger = stage.triggers[i];
            TriggerRole& role = stage.roles[i];
            // Gifts and checkpoints come back.
            role.kept = !role.repeats && std::ranges::any_of(trigger.then, [](const Action& action) {
                return !std::holds_alternative<Give>(action) && !std::holds_alternative<SetRespawn>(action);
            });
            if (!is_point_of_no_return(trigger, ever_cleared)) continue;
            for_each_field<FlagRef>(trigger.when,
                                    [&](const FlagRef& flag) { stage.fateful_flags.set(flag.index); });
            for_each_field<ItemsGone>(trigger.when,
                                      [&](const ItemsGone& /*condition*/) { stage.fateful_items = true; });
        }
    }
}

}  // namespace inkmine
