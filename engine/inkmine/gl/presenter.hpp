#pragma once
#include <inkmine/display/scanlines.hpp>
#include <inkmine/gl/scaler.hpp>

#include <vector>

namespace inkmine::gl {

/// Puts a border round a picture.
class BorderRenderer {
public:
    /// The picture inside its border. `scanlines` may change the palette line by line. The result is valid
    /// until the next call.
    const Target& render(const Target& picture, const Border& border, const Palette& palette,
                         const Scanlines* scanlines = nullptr);

private:
    Target lines_{Format::colour}, frame_{Format::colour};
    Pass copy_{shader_file("copy.frag")};
    std::vector<Rgb> colours_;
};

/// Takes a picture to the window, through the border renderer and the scaler.
class Presenter {
public:
    /// `box.frame` must be the size of the picture with its border.
    void draw(const Target& picture, const Border& border, const Palette& palette, const Letterbox& box,
              Look look, const Scanlines* scanlines = nullptr);

private:
    BorderRenderer border_renderer_;
    Scaler scaler_;
};

}  // namespace inkmine::gl
