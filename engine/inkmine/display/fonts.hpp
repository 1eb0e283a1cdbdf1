#pragma once
#include <inkmine/display/font.hpp>

#include <span>
#include <string_view>

namespace inkmine {

/// A built-in font of 3×5 glyphs in 4×6 boxes: 64 characters across the screen, and 32 lines.
[[nodiscard]] const Font& tiny_font();

/// The proportional version of the built-in 8×8 font.
[[nodiscard]] const Font& proportional_font();

/// Any font made proportional: each glyph is trimmed to its set pixels and followed by `gap` blank columns.
/// Blank glyphs, such as the space, become half as wide.
[[nodiscard]] Font proportional(const Font& font, int gap = 1);

/// A font with one of `glyphs` for each of `characters`. The rest are filled in: a letter from its other
/// case, the space as a blank half as wide as the widest glyph, and anything else from '?', or else as a box.
/// Throws an Error if the counts differ, or a character is given twice or is not one of a Font's 96.
[[nodiscard]] Font make_font(std::string_view characters, std::span<const Sprite> glyphs);

/// The same from a sheet of equal boxes, read left to right and then downwards. Spare boxes are ignored.
[[nodiscard]] Font font_from_sheet(std::string_view characters, const Sprite& sheet, Size box);

/// The same from text art as for `Sprite::from_art`, with glyphs of any widths side by side and a column of
/// spaces between them. Each glyph is followed by one blank column.
///
///     font_from_art("HI", {"#.# #",
///                          "### #",
///                          "#.# #"});
[[nodiscard]] Font font_from_art(std::string_view characters, std::initializer_list<std::string_view> art);

}  // namespace inkmine
