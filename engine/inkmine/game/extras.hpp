#pragma once
#include <inkmine/game/scene.hpp>

// The parts of a tick that only a stage with lifts, fixtures or coins has. They are drawn after everything
// that reads the picture, so they never collide, whatever the rules.
namespace inkmine {

/// Moves the lifts. With `carrying` the first that is under the player takes him along.
void move_lifts(Scene& scene, bool carrying);

/// Marks as used the fixtures that do not come back. Call it when a room has been set up.
void set_up_fixtures(const Stage& stage, GameState& state);
/// Remembers which of those have been used. Call it when the triggers have run.
void note_used_fixtures(const Stage& stage, GameState& state);
void draw_fixture(Scene& scene, const StageFixture& fixture);

void collect_or_draw_coins(Scene& scene);

}  // namespace inkmine
