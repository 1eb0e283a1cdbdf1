#pragma once
#include <inkmine/display/canvas.hpp>

namespace inkmine {

/// How a layer combines with what is beneath it.
enum class Blend : std::uint8_t {
    /// Its set pixels are added. A cell that it has drawn in takes its ink, and any bright or flash. A cell
    /// that it has given a paper is solid, and hides the pixels and colours beneath.
    over,
    /// Its set pixels exchange ink and paper, and its colours are ignored. Where the ink beneath is too like
    /// the paper for that to show, the ink becomes black or white. Text is thus readable on anything.
    invert,
};

/// A screen-sized canvas that starts transparent. Draw on it as on any other.
///
/// A cell has no room for "no paper", so one paper colour, the key, stands for it.
class Layer : public Canvas {
public:
    explicit Layer(CellSize cell_size = CellSize::eight_by_eight) : Canvas{screen_size, cell_size} {
        clear();
    }

    Blend blend = Blend::over;
    bool visible = true;

    /// Makes it transparent, within the clip.
    void clear();
    /// Makes it solid, unless the paper is the key.
    void clear(Attribute attribute) { Canvas::clear(attribute); }

    /// The paper that is see-through: magenta, at first.
    [[nodiscard]] Colour key() const { return key_; }
    /// Chooses another, so that the layer can have magenta paper. Clears the layer if the key changes.
    void set_key(Colour key);

    /// Combines it with a screen-sized canvas, in that canvas's cells, so that the result obeys clash.
    void draw_on(Canvas& beneath) const;
    /// Makes a screen-sized `cover` hold the pixels that are not see-through: set ones, and solid cells.
    void find_cover(Sprite& cover) const;

private:
    [[nodiscard]] Attribute blank() const { return Attribute::of(Colour::white, key_); }

    Colour key_ = Colour::magenta;
};

}  // namespace inkmine
