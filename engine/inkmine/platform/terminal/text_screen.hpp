#pragma once
#include <inkmine/display/image.hpp>

#include <string>
#include <string_view>

namespace inkmine::terminal {

/// One character of a terminal. A space keeps the default ink, so that cells which look alike compare equal.
struct TextCell {
    char32_t glyph = U' ';
    Rgb ink, paper;

    friend constexpr bool operator==(const TextCell&, const TextCell&) = default;
};

/// What a terminal shows, row by row.
struct TextScreen {
    Size size;
    std::vector<TextCell> cells;

    TextScreen() = default;
    explicit TextScreen(Size characters)
        : size{characters}, cells(static_cast<std::size_t>(size.width) * size.height) {}

    [[nodiscard]] const TextCell& at(Point p) const { return cells[p.y * size.width + p.x]; }
    [[nodiscard]] TextCell& at(Point p) { return cells[p.y * size.width + p.x]; }

    friend bool operator==(const TextScreen&, const TextScreen&) = default;
};

/// The colours that a terminal has.
enum class Depth : std::uint8_t {
    cube,  ///< The 6×6×6 of a 256-colour terminal, which hold the Spectrum's exactly.
    true_colour,
};

/// The nearest colour that can be shown.
[[nodiscard]] Rgb nearest(Rgb colour, Depth depth);

/// The bytes that turn `shown` into `wanted`, which are none if they are equal. Only the characters that
/// differ are written, or all if the sizes do. Nothing is ever cleared, so nothing flickers.
[[nodiscard]] std::string difference(const TextScreen& shown, const TextScreen& wanted, Depth depth);

/// Writes a line over the middle of the bottom row. What is not printable ASCII becomes '?'.
void write_caption(TextScreen& screen, std::string_view utf8);

}  // namespace inkmine::terminal
