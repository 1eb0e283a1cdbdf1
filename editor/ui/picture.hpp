#pragma once
#include <inkmine/display/image.hpp>
#include <inkmine/gl/clash.hpp>

#include "editor/ui/imgui.hpp"

namespace inkmine::editor::ui {

/// A canvas, coloured by the engine's clash shader and shown in the interface. It holds one image at a time,
/// which is read when the frame ends, so use one Picture for each different thing on the screen.
class Picture {
public:
    /// Does nothing if the canvas and the phase are as last time. The canvas must not be empty.
    void render(const Canvas& canvas, FlashPhase phase = FlashPhase::normal);

    [[nodiscard]] Size size() const { return shown_.size(); }

    /// Draws it in the current window with its top left corner at `at`, each pixel `scale` screen pixels
    /// square, and its colours multiplied by `tint`. It adds no item.
    void draw(ImVec2 at, float scale, ImU32 tint = IM_COL32_WHITE) const {
        draw_part(shown_.bounds(), at, scale, tint);
    }
    /// Draws only `part` of the picture. `at` is still the corner of the whole.
    void draw_part(Rect part, ImVec2 at, float scale, ImU32 tint = IM_COL32_WHITE) const;

private:
    gl::Clash clash_{gl::Format::interface_colour};
    Canvas shown_{Size{}};
    FlashPhase phase_ = FlashPhase::normal;
};

/// A full-colour picture, drawn smoothly at any size.
class Miniature {
public:
    void show(const Image& image);
    void draw(ImVec2 min, ImVec2 max) const;

private:
    gl::Target target_{gl::Format::interface_colour};
};

}  // namespace inkmine::editor::ui
