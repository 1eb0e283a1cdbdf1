#pragma once
#include <inkmine/display/font.hpp>

#include <string_view>

namespace inkmine {

/// The font in a 768-byte .ch8 file, or in an author's own ROM image: 16K from a 48K Spectrum, or 32K from a
/// 128K one. Throws an Error for any other length, or a ROM with no font in the usual place.
[[nodiscard]] Font decode_font(std::string_view bytes);

}  // namespace inkmine
