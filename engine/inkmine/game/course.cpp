#include <inkmine/game/scene.hpp>
#include <inkmine/game/step.hpp>

#include <string>
#include <unordered_set>

namespace inkmine {

std::vector<Actor> course_of(const Guardian& guardian, std::size_t most) {
    const Game game{World{}, Room{.guardians = {guardian}}};
    GameState state = new_game(game);
    Scene scene{game, state};
    Actor& actor = state.room.actors[0];
    std::vector<Actor> course{actor};
    std::unordered_set<std::string> seen;
    while (course.size() < most && seen.emplace(reinterpret_cast<const char*>(&actor), sizeof actor).second) {
        move_actor(scene, actor);
        course.push_back(actor);
    }
    return course;
}

}  // namespace inkmine
