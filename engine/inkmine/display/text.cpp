#include <inkmine/display/text.hpp>

#include <algorithm>
#include <climits>
#include <optional>
#include <utility>

namespace inkmine {
namespace {

/// A distance in pixels, wide enough that no text or spacing overflows it.
using Length = std::int64_t;

int narrowed(Length length) {
    return static_cast<int>(std::clamp<Length>(length, INT_MIN, INT_MAX));
}

/// Moves along a line, glyph by glyph.
struct Cursor {
    Length x = 0;      ///< Where the next glyph starts.
    Length width = 0;  ///< The width of the glyphs so far.

    void pass(const Sprite& glyph, const TextStyle& style) {
        if (glyph.width() == 0) return;
        width = std::max(width, x + glyph.width());
        x += std::max<Length>(0, Length{glyph.width()} + style.letter_spacing);
    }
};

struct Line {
    std::string_view text;
    Length width = 0;
};

/// Removes from `paragraph` the longest line that fits, and the spaces after it.
Line take_line(std::string_view& paragraph, const TextStyle& style) {
    Cursor cursor;
    std::optional<Line> at_last_break;
    char32_t previous = U' ';
    for (std::string_view rest = paragraph; !rest.empty();) {
        const Line so_far{paragraph.substr(0, paragraph.size() - rest.size()), cursor.width};
        const char32_t character = take_character(rest);
        const bool word_ended = character == U' ' && previous != U' ';
        const bool after_hyphen = previous == U'-' && so_far.text.size() > 1 && !so_far.text.ends_with(" -");
        if (word_ended || after_hyphen) at_last_break = so_far;
        previous = character;

        cursor.pass(style.font.get().glyph(character), style);
        if (style.width > 0 && cursor.width > std::max<Length>(style.width, so_far.width) &&
            so_far.width > 0) {
            const Line line = at_last_break.value_or(so_far);
            paragraph.remove_prefix(
                std::min(paragraph.find_first_not_of(" \r", line.text.size()), paragraph.size()));
            return line;
        }
    }
    return {std::exchange(paragraph, {}), cursor.width};
}

/// Calls `visit(line, y)` for each line, and returns the size of them all.
template <class Visit>
Size for_each_line(std::string_view utf8, const TextStyle& style, Visit visit) {
    const int line_height = style.font.get().line_height();
    const Length step = std::max<Length>(0, Length{line_height} + style.line_spacing);
    Length y = -step, width = 0;
    for (std::size_t start = 0; start <= utf8.size();) {
        std::string_view paragraph = utf8.substr(start, utf8.find('\n', start) - start);
        start += paragraph.size() + 1;
        do {
            const Line line = take_line(paragraph, style);
            y += step;
            width = std::max(width, line.width);
            visit(line, y);
        } while (!paragraph.empty());
    }
    return {narrowed(width), narrowed(y + line_height)};
}

/// Calls `place(glyph, at)` for each character, with lines aligned in `column` pixels from `corner`.
template <class Place>
Size for_each_glyph(std::string_view utf8, const TextStyle& style, Point corner, int column, Place place) {
    return for_each_line(utf8, style, [&](Line line, Length y) {
        const Length indent = (column - line.width) * static_cast<int>(style.align) >> 1;
        for (Cursor cursor; !line.text.empty();) {
            const Sprite& glyph = style.font.get().glyph(take_character(line.text));
            place(glyph, Point{narrowed(corner.x + indent + cursor.x), narrowed(corner.y + y)});
            cursor.pass(glyph, style);
        }
    });
}

}  // namespace

Size print(Canvas& canvas, std::string_view utf8, Point at, const Pen& pen, const TextStyle& style) {
    return for_each_glyph(utf8, style, at, std::max(style.width, 0),
                          [&](const Sprite& glyph, Point place) { canvas.draw(glyph, place, pen); });
}

Size print_in(Canvas& canvas, std::string_view utf8, Rect box, const Pen& pen, TextStyle style,
              VerticalAlign vertical) {
    style.width = std::max(box.width, 1);
    const Length spare = Length{box.height} - measure(utf8, style).height;
    return print(canvas, utf8, {box.x, narrowed(box.y + (spare * static_cast<int>(vertical) >> 1))}, pen,
                 style);
}

Size measure(std::string_view utf8, const TextStyle& style) {
    return for_each_line(utf8, style, [](const Line& /*line*/, Length /*y*/) {});
}

std::vector<std::string_view> wrap(std::string_view utf8, const TextStyle& style) {
    std::vector<std::string_view> lines;
    for_each_line(utf8, style, [&](const Line& line, Length /*y*/) { lines.push_back(line.text); });
    return lines;
}

Sprite text_sprite(std::string_view utf8, const TextStyle& style) {
    Sprite sprite{measure(utf8, style)};
    for_each_glyph(utf8, style, {}, sprite.width(),
                   [&](const Sprite& glyph, Point at) { blit(sprite, sprite.bounds(), glyph, at); });
    return sprite;
}

}  // namespace inkmine
