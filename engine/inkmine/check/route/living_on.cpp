#include <inkmine/check/route/leg.hpp>
#include <inkmine/check/route/living_on.hpp>

namespace inkmine::check {

bool lives_on(const Survey& survey, const Prospects& prospects, const GameState& state, int ticks_since,
              Canvas& picture) {
    const Game& game = survey.game;
    const Node node = survey.node_of(state);
    if (node == no_node || !prospects.at(node).contains(TargetSet::living) || !reads_keys(game, state))
        return false;
    if (state.player.motion != Motion::ground && !state.player.holding()) return false;
    int ticks = ticks_to_live_on - ticks_since;
    if (game.stage(state).air) {
        if (state.room.ticks > ticks_since) return false;
        ticks = std::min(ticks, state.room.air / 2);
    }
    GameState idle = state;
    for (ticks = std::max(ticks, ticks_per_second); ticks > 0; --ticks) {
        const TickEvent event = step(game, idle, {}, picture);
        if (event == TickEvent::dead || idle.cues.has(Cue::hurt)) return false;
        if (is_win(event)) break;
    }
    return true;
}

}  // namespace inkmine::check
