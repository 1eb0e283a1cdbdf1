#include <inkmine/base/text.hpp>
#include <inkmine/platform/terminal/text_screen.hpp>

#include <fmt/format.h>

#include <iterator>

namespace inkmine::terminal {
namespace {

constexpr std::array<std::uint8_t, 6> cube_levels{0, 95, 135, 175, 215, 255};

int cube_step(int level) {
    return level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40;
}

/// Writes characters, and only the moves and changes of colour that they need.
class Writer {
public:
    explicit Writer(Depth depth) : depth_{depth} {}

    void put(Point at, const TextCell& cell) {
        if (at.y != cursor_.y) {
            append("\x1b[{};{}H", at.y + 1, at.x + 1);
        } else if (at.x != cursor_.x) {
            append("\x1b[{}C", at.x - cursor_.x);
        }
        if (cell.glyph != U' ' && cell.ink != ink_) set_colour(38, *(ink_ = cell.ink));
        if (cell.paper != paper_) set_colour(48, *(paper_ = cell.paper));
        bytes_ += to_utf8({&cell.glyph, 1});
        cursor_ = at + Point{1, 0};
    }
    [[nodiscard]] std::string bytes() && { return std::move(bytes_); }

private:
    template <class... Args>
    void append(fmt::format_string<Args...> format, Args&&... args) {
        fmt::format_to(std::back_inserter(bytes_), format, std::forward<Args>(args)...);
    }
    void set_colour(int which, Rgb colour) {
        if (depth_ == Depth::true_colour) {
            append("\x1b[{};2;{};{};{}m", which, colour.red, colour.green, colour.blue);
        } else {
            append("\x1b[{};5;{}m", which,
                   16 + 36 * cube_step(colour.red) + 6 * cube_step(colour.green) + cube_step(colour.blue));
        }
    }

    Depth depth_;
    std::string bytes_;
    Point cursor_{-1, -1};
    std::optional<Rgb> ink_, paper_;
};

}  // namespace

Rgb nearest(Rgb colour, Depth depth) {
    if (depth == Depth::true_colour) return colour;
    return {cube_levels[cube_step(colour.red)], cube_levels[cube_step(colour.green)],
            cube_levels[cube_step(colour.blue)]};
}

std::string difference(const TextScreen& shown, const TextScreen& wanted, Depth depth) {
    Writer writer{depth};
    for (int y = 0; y < wanted.size.height; ++y) {
        for (int x = 0; x < wanted.size.width; ++x) {
            const TextCell& cell = wanted.at({x, y});
            if (shown.size != wanted.size || shown.at({x, y}) != cell) writer.put({x, y}, cell);
        }
    }
    return std::move(writer).bytes();
}

void write_caption(TextScreen& screen, std::string_view utf8) {
    if (utf8.empty() || screen.cells.empty()) return;
    const std::u32string text = U' ' + to_characters(utf8) + U' ';
    const int length = std::min(static_cast<int>(text.size()), screen.size.width);
    const int left = (screen.size.width - length) / 2;
    for (int index = 0; index < length; ++index) {
        // Other characters may be two columns wide, or none.
        const char32_t glyph = text[index] >= U' ' && text[index] <= U'~' ? text[index] : U'?';
        screen.at({left + index, screen.size.height - 1}) = {glyph, {}, {255, 255, 255}};
    }
}

}  // namespace inkmine::terminal
