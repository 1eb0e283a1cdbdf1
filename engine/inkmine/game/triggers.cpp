#include <inkmine/game/triggers.hpp>

namespace inkmine {
namespace {

void run_to_end(Scene& scene, const Action& action) {
    while (!run_action(scene, action)) {
    }
}

}  // namespace

[[gnu::noinline]] void run_triggers(Scene& scene) {
    GameState& state = scene.state();
    const Stage& stage = scene.stage();
    for (int index = 0; index < std::ssize(stage.triggers); ++index) {
        const StageTrigger& entry = stage.triggers[index];
        const std::vector<Action>& actions = entry.trigger.then;
        std::uint8_t& progress = state.room.triggers[index];
        if (progress == 0) {
            if (!holds(scene, entry.trigger) ||
                (entry.pad && !can_reach_pad(state.player, *entry.pad, scene.terrain())))
                continue;
            progress = 1;
            if (entry.kept) state.fired.add(index);
        }
        for (; progress <= actions.size(); ++progress) {
            if (scene.claim(entry.actions[progress - 1].prize) && !run_action(scene, actions[progress - 1]))
                break;
        }
        if (entry.repeats && progress > actions.size()) progress = 0;
    }
    for (const StageFixture& fixture : stage.fixtures) {
        if (fixture.bit != StageFixture::none && state.room.triggers[fixture.trigger] > 0)
            state.collected.set(fixture.bit);
    }
}

void change_cells_early(Scene& scene, Area area) {
    const auto overlaps = [&](const CellChange& change) {
        return !intersection(change.area.box(), area.box()).empty();
    };
    const std::uint8_t* progress = scene.state().room.triggers.data();
    for (const StageTrigger& entry : scene.stage().triggers) {
        if (*progress++ != 0 || std::ranges::none_of(entry.effects.cells, overlaps) ||
            !holds(scene, entry.trigger))
            continue;
        for (std::size_t i = 0; i < entry.actions.size(); ++i) {
            if (entry.actions[i].changes_cells) run_to_end(scene, entry.trigger.then[i]);
        }
    }
}

void replay_triggers(Scene& scene, const Respawn& point) {
    GameState& state = scene.state();
    const Cues cues = state.cues;
    for (const int index : std::span{point.fired.triggers}.first(point.fired.count)) {
        // A search stores states without their firing order, so that may name triggers that have not fired.
        const int done = (state.room.triggers[index] = point.triggers[index]) - 1;
        for (int i = 0; i < done; ++i) {
            const StageTrigger& entry = scene.stage().triggers[index];
            if (entry.actions[i].changes_room) run_to_end(scene, entry.trigger.then[i]);
        }
    }
    state.fired = point.fired;
    state.cues = cues;
}

}  // namespace inkmine
