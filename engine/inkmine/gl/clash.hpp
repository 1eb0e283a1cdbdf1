#pragma once
#include <inkmine/gl/pass.hpp>

#include <vector>

namespace inkmine::gl {

/// Turns a canvas of any size into colour: its planes fill the paper, ink and sprite targets, and the clash
/// shader makes a picture of them. It allocates only when given a canvas with more pixels than any before.
class Clash {
public:
    Clash() = default;
    explicit Clash(Format output) : output_{output} {}

    /// Calls `load` and then `resolve`. Afterwards drawing goes to the window again, but the caller must set
    /// the viewport.
    void render(const Canvas& canvas, const Palette& palette = spectrum_palette,
                FlashPhase phase = FlashPhase::normal) {
        load(canvas);
        resolve(palette, phase);
    }

    /// Fills the three targets from a canvas, which must not be empty. Passes may then draw into them.
    void load(const Canvas& canvas);
    /// Runs the clash shader over the three targets.
    void resolve(const Palette& palette, FlashPhase phase);

    /// A byte per cell: the palette index, plus `flash_bit` in a cell that flashes. Only the ink's flash bit
    /// counts.
    [[nodiscard]] Target& paper() { return paper_; }
    [[nodiscard]] Target& ink() { return ink_; }
    static constexpr int flash_bit = 16;
    /// A byte per pixel. Values from 128 up show ink, and lower ones paper.
    [[nodiscard]] Target& sprite() { return sprite_; }

    /// The picture, as large as the canvas. A user interface can show its texture if it is
    /// `Format::interface_colour`.
    [[nodiscard]] const Target& output() const { return output_; }

private:
    void load_pixels(const Sprite& pixels);
    void load_colours(const Canvas& canvas);

    Target paper_{Format::byte}, ink_{Format::byte}, sprite_{Format::byte};
    Target palette_{Format::colour, {std::tuple_size_v<Palette>, 1}}, output_{Format::colour};
    Pass pass_{shader_file("clash.frag")};
    Size cell_pixels_{8, 8};
    std::vector<std::uint8_t> bytes_;
};

}  // namespace inkmine::gl
