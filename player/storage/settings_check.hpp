#pragma once
#include <string_view>

namespace inkmine::player {

/// Throws an Error about the first line that `parse_settings` has to skip. Blank lines and comments pass.
void check_settings(std::string_view text);

}  // namespace inkmine::player
