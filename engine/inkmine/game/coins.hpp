#pragma once
#include <inkmine/game/scene.hpp>

namespace inkmine {

/// Coins are drawn after everything that reads the picture, so they never collide, whatever the rules.
void collect_or_draw_coins(Scene& scene);

}  // namespace inkmine
