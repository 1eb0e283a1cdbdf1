#pragma once
#include <inkmine/display/image.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace inkmine {

/// The most pixels that `decode_png` accepts: 8192×8192, or the same area in another shape.
inline constexpr std::uint64_t max_png_pixels = 8192 * 8192;

/// A lossless PNG, indexed if the image has at most 256 colours. Throws an Error for an empty image.
[[nodiscard]] std::string encode_png(const Image& image);

/// Any kind of PNG, with transparent parts shown over black. Throws an Error if it is damaged, or, before
/// any pixels are unpacked, if it has more than `max_png_pixels`.
[[nodiscard]] Image decode_png(std::string_view bytes);

}  // namespace inkmine
