#pragma once
// The look that the pages share. They draw on a canvas of 1×1 cells, so that a layout need not follow a grid.

#include <inkmine/display/display.hpp>
#include <inkmine/display/text.hpp>
#include <inkmine/platform/clock.hpp>

namespace inkmine::player {

struct Settings;

/// The colours of the front end's stripes, in order.
inline constexpr std::array rainbow{Colour::red, Colour::yellow, Colour::green, Colour::cyan};

/// Makes the whole display black, with 1×1 cells.
void clear_page(Display& display);
/// Darkens the picture and stops it flashing, so that a panel in bright colours stands out over it. It
/// changes the palette, which the next page must put back, as `clear_page` does.
void dim(Display& display);

/// Fills a box with one flat colour.
void fill_box(Canvas& canvas, Rect box, Colour colour, bool bright = false);
/// A black box with a frame and, along its top, a bar that holds the heading.
void draw_panel(Canvas& canvas, Rect box, std::string_view heading);
/// A bar `heading_height` tall with slanting stripes at its right end.
void draw_heading(Canvas& canvas, Rect box, std::string_view heading);
inline constexpr int heading_height = 12;
/// A message across the top of the screen.
void draw_notice(Canvas& canvas, std::string_view message);

/// One line of text, cut short with dots if it is wider than `box`. Only the top of the box matters.
void write(Canvas& canvas, std::string_view text, Rect box, Colour ink, Align align = Align::left,
           const Font& font = proportional_font());
/// Wrapped to a box. If it does not fit, it is set in the tiny font, and then cut short.
void write_block(Canvas& canvas, std::string_view text, Rect box, Colour ink, Align align = Align::left);
/// The height that `write_block` would like.
[[nodiscard]] int block_height(std::string_view text, int width);
/// A line of small print along the bottom of the screen.
void write_hint(Canvas& canvas, std::string_view text);
/// Six digits, or more if need be.
[[nodiscard]] std::string score_text(int score);

/// Text twice as tall as the font and, if it then fits the screen, twice as wide.
[[nodiscard]] Sprite headline(std::string_view text, const Font& font = proportional_font());
/// Draws a sprite in bands of colour from top to bottom, over a shadow.
void draw_banded(Canvas& canvas, const Sprite& sprite, Point at, std::span<const Colour> bands,
                 Colour shadow = Colour::blue);

/// A line of text that crosses a band from right to left, again and again.
class Ticker {
public:
    static constexpr int height = 10;

    explicit Ticker(std::string_view text, Font font = proportional_font());
    void draw(Canvas& canvas, int top, Seconds age) const;

private:
    Font font_;
    std::u32string text_;
    std::int64_t width_ = 0;
};

/// For the first moments of a page's `age`, stripes the border as a loading tape does.
void draw_loading_stripes(Border& border, Seconds age, const Settings& settings);

}  // namespace inkmine::player
