#include <inkmine/game/extras.hpp>
#include <inkmine/game/triggers.hpp>

namespace inkmine {
namespace {

bool holds(Scene& scene, const Trigger& trigger) {
    return std::ranges::all_of(trigger.when, [&](const Condition& any) {
        return std::visit([&](const auto& condition) { return condition.holds(scene); }, any);
    });
}

/// Returns whether the action has finished.
bool run(Scene& scene, const Action& any) {
    return std::visit([&](const auto& action) { return action.run(scene); }, any);
}

void run_to_end(Scene& scene, const Action& action) {
    while (!run(scene, action)) {
    }
}

}  // namespace

void run_triggers(Scene& scene) {
    GameState& state = scene.state();
    const Stage& stage = scene.stage();
    for (int index = 0; index < std::ssize(stage.triggers); ++index) {
        const Trigger& trigger = stage.triggers[index];
        const TriggerRole& role = stage.roles[index];
        std::uint8_t& progress = state.room.triggers[index];
        if (progress == 0) {
            if (!holds(scene, trigger) ||
                (role.pad && !can_reach_pad(state.player, *role.pad, scene.terrain())))
                continue;
            progress = 1;
            if (role.kept) state.fired.add(index);
        }
        while (progress <= trigger.then.size() && run(scene, trigger.then[progress - 1])) ++progress;
        if (role.repeats && progress > trigger.then.size()) progress = 0;
    }
    note_used_fixtures(stage, state);
}

void change_cells_early(Scene& scene, Area area) {
    const auto changes_area = [&](const Action& action) {
        const std::optional<Area> changed = changes_of(action);
        return changed && !intersection(changed->box(), area.box()).empty();
    };
    const std::uint8_t* progress = scene.state().room.triggers.data();
    for (const Trigger& trigger : scene.stage().triggers) {
        if (*progress++ != 0 || std::ranges::none_of(trigger.then, changes_area) || !holds(scene, trigger))
            continue;
        for (const Action& action : trigger.then) {
            if (changes_of(action)) run_to_end(scene, action);
        }
    }
}

void replay_triggers(Scene& scene, const Respawn& point) {
    GameState& state = scene.state();
    const Cues cues = state.cues;
    for (const int index : std::span{point.fired.triggers}.first(point.fired.count)) {
        // A search stores states without their firing order, so that may name triggers that have not fired.
        const int progress = state.room.triggers[index] = point.triggers[index];
        if (progress == 0) continue;
        for (const Action& action : std::span{scene.stage().triggers[index].then}.first(progress - 1)) {
            if (changes_room(action)) run_to_end(scene, action);
        }
    }
    state.fired = point.fired;
    state.cues = cues;
}

}  // namespace inkmine
