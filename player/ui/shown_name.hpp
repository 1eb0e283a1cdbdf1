#pragma once
#include <inkmine/base/text.hpp>

namespace inkmine::player {

/// The first line of a world's or a room's name, for a window, a title screen or a menu. It is never empty.
[[nodiscard]] inline std::string shown_name(std::string_view name) {
    const std::string_view line = trim(name.substr(0, name.find('\n')));
    return std::string{line.empty() ? "Untitled" : line};
}

}  // namespace inkmine::player
