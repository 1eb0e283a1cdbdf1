#pragma once
#include <inkmine/display/letterbox.hpp>
#include <inkmine/display/scanlines.hpp>
#include <inkmine/gl/pass.hpp>

#include <optional>
#include <vector>

namespace inkmine::gl {

/// Puts a border round a picture.
class BorderRenderer {
public:
    /// The picture inside its border. `scanlines` may change the palette line by line. The result is good
    /// until the next call.
    const Target& render(const Target& picture, const Border& border, const Palette& palette,
                         const Scanlines* scanlines = nullptr);

private:
    Target lines_{Format::colour}, frame_{Format::colour};
    Pass copy_{shader_file("copy.frag")};
    std::vector<Rgb> colours_;
};

enum class Look : std::uint8_t {
    plain,
    crt,  ///< Scanlines, glow and a phosphor mask. The glass is flat, so the pointer stays exact.
};

/// Shows a frame in the window, between bars. Each shader is compiled when it is first needed.
class Scaler {
public:
    void draw(const Target& frame, const Letterbox& box, Look look = Look::plain, Rgb bars = {});

private:
    std::optional<Pass> copy_, sharp_, crt_;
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
