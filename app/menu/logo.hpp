#pragma once
#include <inkmine/display/canvas.hpp>
#include <inkmine/platform/clock.hpp>

namespace inkmine::menu {

/// The name in bricks, dripping ink on a cart that runs beneath. It fills the top 44 lines of a canvas of 1×1
/// cells.
void draw_logo(Canvas& canvas, Seconds age);

}  // namespace inkmine::menu
