#pragma once
#include <inkmine/display/letterbox.hpp>
#include <inkmine/gl/pass.hpp>

#include <optional>

namespace inkmine::gl {

enum class Look : std::uint8_t {
    plain,
    /// Scanlines, glow and a phosphor mask. The picture is not curved, so the pointer stays exact.
    crt,
};

/// Shows a frame in the window, and fills the rest of the window with black bars. Each shader is
/// compiled when it is first needed.
class Scaler {
public:
    void draw(const Target& frame, const Letterbox& box, Look look = Look::plain);
    /// Shows a picture at a whole scale, within a `border` of one colour and black bars.
    void draw_framed(const Target& picture, const Letterbox& box, Rect border, Rgb colour);

private:
    void draw_whole(const Target& frame, const Letterbox& box);
    void draw_fitted(const Target& frame, const Letterbox& box);
    void draw_crt(const Target& frame, const Letterbox& box);
    /// Fills at least what is in `outer` and not in `inner`, which lies within it.
    void fill_around(Size window, Rect outer, Rect inner, Rgb colour);
    /// Draws the bars, and sends drawing to the viewport.
    void start_window(const Letterbox& box);

    std::optional<Pass> fill_, copy_, sharp_, rows_, pack_, crt_;
    /// The frame, scaled to the viewport's width but not yet to its height.
    Target widened_{Format::colour};
    /// The frame, packed for the CRT shader.
    Target blocks_{Format::words};
};

}  // namespace inkmine::gl
