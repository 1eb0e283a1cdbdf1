#include "player/ui/paint.hpp"

#include <inkmine/display/scopes.hpp>
#include <inkmine/display/shapes.hpp>

#include "player/storage/settings.hpp"

#include <fmt/core.h>

namespace inkmine::player {
namespace {

Pen bright(Colour ink) {
    return {.ink = ink, .bright = true};
}

/// As much of the first line as fits, with dots in place of the rest.
std::string fitted(std::string_view text, int width, const Font& font) {
    text = text.substr(0, text.find('\n'));
    if (font.measure(text).width <= width) return std::string{text};
    int spare = width - font.measure("..").width;
    std::u32string kept;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        spare -= font.glyph(character).width();
        if (spare < 0) break;
        kept += character;
    }
    return to_utf8(kept) + "..";
}

TextStyle block_style(int width) {
    return {.font = proportional_font(), .width = width, .line_spacing = 2};
}

}  // namespace

void clear_page(Display& display) {
    display.palette() = spectrum_palette;
    display.border().fill(Colour::black);
    display.canvas().set_cell_size(CellSize::one_by_one);
    display.canvas().clear();
}

void dim(Display& display) {
    display.border().fill(Colour::black);
    Canvas& canvas = display.canvas();
    canvas.set_cell_size(CellSize::one_by_one);
    for (int x = 0; x < canvas.size().width; ++x) {
        for (int y = 0; y < canvas.size().height; ++y) {
            Attribute& colours = canvas.attribute({x, y});
            colours = Attribute::of(colours.ink(), colours.paper());
        }
    }
    const auto darker = [](std::uint8_t level) { return static_cast<std::uint8_t>(level * 2 / 5); };
    for (int index = 0; index < 8; ++index) {
        const Rgb usual = spectrum_palette[index];
        display.palette()[index] = {darker(usual.red), darker(usual.green), darker(usual.blue)};
    }
}

void fill_box(Canvas& canvas, Rect box, Colour colour, bool is_bright) {
    const ClipScope scope{canvas, box};
    canvas.clear(Attribute::of(colour, colour, is_bright));
}

void draw_heading(Canvas& canvas, Rect box, std::string_view heading) {
    constexpr int stripe = 6, stripes_width = 4 * stripe + heading_height;
    fill_box(canvas, {box.x, box.y, box.width, heading_height}, Colour::blue, true);
    for (int y = 0; y < heading_height; ++y) {
        int x = box.right() - stripes_width + heading_height - 3 - y * 2 / 3;
        for (const Colour colour : rainbow) {
            fill_box(canvas, {x, box.y + y, stripe, 1}, colour, true);
            x += stripe;
        }
    }
    write(canvas, heading, {box.x + 5, box.y + 2, box.width - stripes_width - 6}, Colour::white);
}

void draw_panel(Canvas& canvas, Rect box, std::string_view heading) {
    fill_box(canvas, {box.x - 2, box.y - 2, box.width + 4, box.height + 4}, Colour::black);
    draw_heading(canvas, box, heading);
    draw_rect(canvas, {box.x - 1, box.y - 1, box.width + 2, box.height + 2}, bright(Colour::cyan));
}

void draw_notice(Canvas& canvas, std::string_view message) {
    canvas.set_cell_size(CellSize::one_by_one);
    const Rect text{4, 2, screen_size.width - 8, std::min(30, block_height(message, screen_size.width - 8))};
    fill_box(canvas, {0, 0, screen_size.width, text.bottom() + 2}, Colour::red, true);
    write_block(canvas, message, text, Colour::white, Align::centre);
}

void write(Canvas& canvas, std::string_view text, Rect box, Colour ink, Align align, const Font& font) {
    const std::string line = fitted(text, box.width, font);
    const int indent = (box.width - font.measure(line).width) * static_cast<int>(align) / 2;
    canvas.print(line, {box.x + indent, box.y}, bright(ink), font);
}

int block_height(std::string_view text, int width) {
    return measure(text, block_style(width)).height;
}

void write_block(Canvas& canvas, std::string_view text, Rect box, Colour ink, Align align) {
    TextStyle style = block_style(box.width);
    if (block_height(text, box.width) > box.height) style = {tiny_font(), box.width, align, 0, 1};
    const Font& font = style.font;
    const std::vector<std::string_view> lines = wrap(text, style);
    const int step = font.line_height() + style.line_spacing;
    const auto room = static_cast<std::size_t>((box.height + style.line_spacing) / step);
    for (std::size_t i = 0; i < std::min(lines.size(), room); ++i) {
        const bool cut = i + 1 == room && lines.size() > room;
        write(canvas, fmt::format("{}{}", lines[i], cut ? ".." : ""),
              {box.x, box.y + static_cast<int>(i) * step, box.width}, ink, align, font);
    }
}

void write_hint(Canvas& canvas, std::string_view text) {
    write(canvas, text, {0, screen_size.height - 6, screen_size.width}, Colour::green, Align::centre,
          tiny_font());
}

std::string score_text(int score) {
    return fmt::format("{:06}", score);
}

Sprite headline(std::string_view text, const Font& font) {
    const Sprite small = text_sprite(fitted(text, screen_size.width - 2, font), {font});
    const int across = 2 * small.width() <= screen_size.width - 2 ? 2 : 1;
    Sprite large{{small.width() * across, small.height() * 2}};
    for (int x = 0; x < large.width(); ++x) {
        for (int y = 0; y < large.height(); ++y) {
            // Wide letters are also made bold.
            large.set_pixel({x, y}, small.pixel({x / across, y / 2}) ||
                                        (x > 0 && small.pixel({(x + 1 - across) / across, y / 2})));
        }
    }
    return large;
}

void draw_banded(Canvas& canvas, const Sprite& sprite, Point at, std::span<const Colour> bands,
                 Colour shadow) {
    canvas.draw(sprite, at + Point{1, 1}, Pen{.ink = shadow, .bright = false});
    const int count = static_cast<int>(bands.size());
    for (int band = 0; band < count; ++band) {
        const int top = sprite.height() * band / count, bottom = sprite.height() * (band + 1) / count;
        const ClipScope scope{canvas, {at.x, at.y + top, sprite.width(), bottom - top}};
        canvas.draw(sprite, at, bright(bands[band]));
    }
}

Ticker::Ticker(std::string_view text, Font font) : font_{std::move(font)}, text_{to_characters(text)} {
    std::replace(text_.begin(), text_.end(), U'\n', U' ');
    for (const char32_t character : text_) width_ += font_.glyph(character).width();
}

void Ticker::draw(Canvas& canvas, int top, Seconds age) const {
    constexpr double pixels_a_second = 50;
    constexpr int head_start = 128;
    fill_box(canvas, {0, top, screen_size.width, height}, Colour::blue);
    const auto travelled = head_start + static_cast<std::int64_t>(age.count() * pixels_a_second);
    std::int64_t x = screen_size.width - travelled % (width_ + screen_size.width);
    for (const char32_t character : text_) {
        if (x >= screen_size.width) break;
        const Sprite& glyph = font_.glyph(character);
        if (x + glyph.width() > 0) canvas.draw(glyph, {static_cast<int>(x), top + 1}, bright(Colour::white));
        x += glyph.width();
    }
}

void draw_loading_stripes(Border& border, Seconds age, const Settings& settings) {
    constexpr Seconds leader{0.35}, whole{0.9};
    if (settings.reduced_flashing || age >= whole) return;
    const int frame = static_cast<int>(age.count() * 50);
    const bool leading = age < leader;
    const auto colours =
        leading ? std::array{Colour::red, Colour::cyan} : std::array{Colour::blue, Colour::yellow};
    // The leader's even stripes drift; then each bit of data is a pair, twice as wide for a one.
    auto bits = static_cast<std::uint32_t>(frame) * 2654435761U;
    for (int y = Border::first_line - frame % 20; y < Border::first_line + Border::line_count;) {
        bits = bits * 1664525U + 1013904223U;
        const int width = leading ? 10 : (bits >> 31 != 0 ? 8 : 4);
        for (const Colour colour : colours) {
            border.stripe(y, width, colour);
            y += width;
        }
    }
}

}  // namespace inkmine::player
