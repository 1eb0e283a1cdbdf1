#pragma once
// Small pictures of whole rooms.

#include <inkmine/display/image.hpp>
#include <inkmine/world/world.hpp>

namespace inkmine::editor {

/// A room as it is when it is entered, with no player.
[[nodiscard]] Canvas still_picture(const World& world, const Room& room);

/// The largest size of the same shape that fits in `box`, and is no larger than `size`.
[[nodiscard]] Size size_to_fit(Size size, Size box);

/// Each pixel is the mean of those that it covers. `size` must be no larger than the image.
[[nodiscard]] Image shrunk(const Image& image, Size size);

}  // namespace inkmine::editor
