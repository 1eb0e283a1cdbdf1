#pragma once
// A guardian kind is a record (see fields.hpp) with a `kind`, which is its name in the file, and an `about`,
// which is a sentence for authors. It has a header in this folder and its name in kinds.hpp. What it does is
// in game/mechanics/, and handling.hpp says what it must declare for the editor.

#include <inkmine/world/handling.hpp>

namespace inkmine {

/// Fields that most kinds have.
namespace common {
inline constexpr Field name{"name", "Lets a trigger refer to it."};
inline constexpr Field sprite{"sprite", "Its pictures.", {}, Need::required};
inline constexpr Field at{"at", "Its top left corner when the room is entered, in pixels.", pixel_range,
                          Need::required};
inline constexpr Field frame{"frame", "The frame it starts on.", {0, 255}};
inline constexpr Field left = with_role(
    FieldRole::left_limit, {"left", "The x at which it turns right.", pixel_range, Need::required, Axis::x});
inline constexpr Field right = with_role(
    FieldRole::right_limit, {"right", "The x at which it turns left.", pixel_range, Need::required, Axis::x});
inline constexpr Field top = with_role(
    FieldRole::top_limit, {"top", "The y at the top of its path.", pixel_range, Need::required, Axis::y});
inline constexpr Field bottom =
    with_role(FieldRole::bottom_limit,
              {"bottom", "The y at the bottom of its path.", pixel_range, Need::required, Axis::y});
inline constexpr Field speed =
    with_role(FieldRole::heading_down, {"speed", "Pixels a tick; negative is upwards.", {-128, 127}});
}  // namespace common

}  // namespace inkmine
