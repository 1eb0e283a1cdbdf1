#pragma once
#include <inkmine/display/canvas.hpp>
#include <inkmine/display/fonts.hpp>

#include <functional>
#include <string_view>
#include <vector>

namespace inkmine {

enum class Align : std::uint8_t { left, centre, right };
enum class VerticalAlign : std::uint8_t { top, middle, bottom };

/// How text is laid out. All lengths are in pixels.
struct TextStyle {
    std::reference_wrapper<const Font> font = Font::spectrum();  ///< Must outlive the style.
    /// Lines wrap to this width, at spaces and after hyphens. A longer word is cut, but every line holds at
    /// least one character. With 0, only '\n' starts a line.
    int width = 0;
    Align align = Align::left;
    int letter_spacing = 0;  ///< Added between characters. May be negative, but text never runs backwards.
    int line_spacing = 0;    ///< Added between lines, likewise.
};

/// Draws text with its top at `at.y`. With a `width`, lines are aligned in the column that starts at `at.x`;
/// without one, each starts, is centred or ends at `at.x`. Glyphs are drawn as sprites. Returns the same
/// size as `measure`.
Size print(Canvas& canvas, std::string_view utf8, Point at, const Pen& pen = {}, const TextStyle& style = {});

/// Draws text wrapped to the width of `box` and aligned in it. What does not fit spills out.
Size print_in(Canvas& canvas, std::string_view utf8, Rect box, const Pen& pen = {}, TextStyle style = {},
              VerticalAlign vertical = VerticalAlign::top);

/// The width of the widest line and the height of them all. An empty text has one line.
[[nodiscard]] Size measure(std::string_view utf8, const TextStyle& style = {});

/// The lines that the text breaks into, as views of it. Spaces at a wrap belong to neither line.
[[nodiscard]] std::vector<std::string_view> wrap(std::string_view utf8, const TextStyle& style);

/// The text as a sprite of its measured size, to scale, turn or collide with. Throws an Error if that is
/// more than a sprite can hold.
[[nodiscard]] Sprite text_sprite(std::string_view utf8, const TextStyle& style = {});

}  // namespace inkmine
