#pragma once
#include <string_view>

struct SDL_Window;

namespace inkmine {

/// Shows any text as a window's title, with its control characters escaped.
void set_window_title(SDL_Window* window, std::string_view text);

}  // namespace inkmine
