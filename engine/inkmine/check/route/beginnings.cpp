#include <inkmine/check/route/beginnings.hpp>
#include <inkmine/game/movement.hpp>

namespace inkmine::check {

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
                !(game.rules.solid_walls && in_wall(player, stage)) && found.size() < 32)
                offer(here, {player.at, player.facing}, false);
        }
    }
    if (with_game_start || found.empty())
        found.push_back(with_game_start ? Recording{} : new_recording(game, index));
    return found;
}

}  // namespace inkmine::check
