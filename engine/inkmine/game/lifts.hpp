#pragma once
#include <inkmine/game/scene.hpp>

namespace inkmine {

/// Moves the guardians that declare a `lift_width`. With `carrying`, the first that is under the player takes
/// him along.
void move_lifts(Scene& scene, bool carrying);

}  // namespace inkmine
