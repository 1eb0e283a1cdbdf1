#pragma once

struct SDL_Window;

namespace inkmine {

/// Gives a window Inkmine's icon, for its title bar and the task bar.
void set_window_icon(SDL_Window* window);

}  // namespace inkmine
