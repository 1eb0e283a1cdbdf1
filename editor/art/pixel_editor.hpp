#pragma once
#include "editor/art/open_artwork.hpp"
#include "editor/ui/imgui.hpp"

namespace inkmine::editor::art {

/// The enlarged frame that is drawn on, and its tools. The pixels are marked "art/pixels".
class PixelEditor {
public:
    PixelEditor(Editor& editor, OpenArtwork& open) : editor_{editor}, open_{open} {}

    void add_commands();
    void draw_toolbar();
    /// Fills the current window.
    void draw();

private:
    enum class Tool { pencil, line, rectangle, fill, eraser };
    struct Stroke {
        int serial = 0, frame = 0;
        bool ink = true;
        Point first, last;
        Sprite base;  ///< The frame before the stroke, with what the pencil, eraser or fill has done since.
    };

    void add_tool_commands();
    void add_view_commands();
    void add_transform_commands();
    void zoom_by(int steps, ImVec2 about);
    void place_view(ImVec2 middle, ImVec2 space);
    void follow_pointer();
    void extend_stroke(Point to);
    void draw_pixels() const;
    void draw_grid() const;
    [[nodiscard]] Point pixel_at(ImVec2 screen) const;
    [[nodiscard]] ImVec2 screen_at(Point pixel) const;

    Editor& editor_;
    OpenArtwork& open_;
    Tool tool_ = Tool::pencil;
    bool all_frames_ = false;
    std::optional<Stroke> stroke_;

    int view_serial_ = 0;
    bool fit_ = true;
    float zoom_ = 1;  ///< A whole number of screen pixels to one of the frame's.
    float wheel_ = 0;
    ImVec2 pan_, corner_;
};

}  // namespace inkmine::editor::art
