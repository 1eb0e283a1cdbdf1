// The pixel editor's view and strokes.

#include "editor/art/pixel_editor.hpp"

#include "editor/document/strokes.hpp"
#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace inkmine::editor::art {
namespace {

using namespace ui;

ImVec2 vector_from(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

}  // namespace

Point PixelEditor::pixel_at(ImVec2 screen) const {
    const ImVec2 place = (screen - corner_) / zoom_;
    const auto whole = [](float value) {
        return static_cast<int>(std::floor(std::clamp(value, -512.0F, 768.0F)));
    };
    return {whole(place.x), whole(place.y)};
}

ImVec2 PixelEditor::screen_at(Point pixel) const {
    return corner_ + vector_from(pixel.x, pixel.y) * zoom_;
}

/// `about` is the point that stays still, in screen pixels from the middle of the view.
void PixelEditor::zoom_by(int steps, ImVec2 about) {
    const float before = zoom_;
    for (int i = 0; i < std::abs(steps); ++i)
        zoom_ = std::clamp(steps > 0 ? std::ceil(zoom_ * 1.25F) : std::floor(zoom_ / 1.25F), 1.0F, px(96));
    pan_ = about + (pan_ - about) * (zoom_ / before);
    fit_ = false;
}

void PixelEditor::place_view(ImVec2 middle, ImVec2 space) {
    const ImGuiIO& io = ImGui::GetIO();
    const Size size = open_.frames()[0].size();
    const ImVec2 pixels = vector_from(size.width, size.height), inner = space - px(24, 24);
    if (std::exchange(view_serial_, open_.serial()) != open_.serial()) fit_ = true;
    if (fit_) zoom_ = std::clamp(std::floor(std::min(inner.x / pixels.x, inner.y / pixels.y)), 1.0F, px(56));
    if (ImGui::IsItemHovered()) wheel_ += io.MouseWheel;
    if (const int steps = static_cast<int>(wheel_); steps != 0) {
        wheel_ -= static_cast<float>(steps);
        zoom_by(steps, io.MousePos - middle);
    }
    if (ImGui::IsItemActive() && io.MouseDown[ImGuiMouseButton_Middle]) pan_ += io.MouseDelta;
    const ImVec2 slack = ImMax((pixels * zoom_ - inner) / 2, {});
    pan_ = ImClamp(pan_, slack * -1, slack);
    const ImVec2 corner = middle + pan_ - pixels * zoom_ / 2;
    corner_ = {std::floor(corner.x), std::floor(corner.y)};
}

void PixelEditor::extend_stroke(Point to) {
    Stroke& stroke = *stroke_;
    const auto plot = [&](Sprite& sprite, const std::vector<Point>& points) {
        for (const Point point : points) sprite.set_pixel(point, stroke.ink);
    };
    if (tool_ == Tool::pencil || tool_ == Tool::eraser) plot(stroke.base, line_between(stroke.last, to));
    if (tool_ == Tool::fill)
        plot(stroke.base,
             flood_from(to, stroke.base.size(), [&](Point p) { return stroke.base.pixel(p) != stroke.ink; }));
    Sprite result = stroke.base;
    if (tool_ == Tool::line) plot(result, line_between(stroke.first, to));
    if (tool_ == Tool::rectangle)
        plot(result, rectangle_between(stroke.first, to, ImGui::GetIO().KeyShift ? Filled::yes : Filled::no));
    stroke.last = to;
    editor_.submit_gesture("draw", [artwork = open_.artwork(), at = stroke.frame, result](Edit& edit) {
        change_frames(edit, artwork, [&](Frames& frames) {
            if (at < std::ssize(frames)) frames[at] = result;
        });
    });
}

void PixelEditor::follow_pointer() {
    const ImGuiIO& io = ImGui::GetIO();
    const Point pointer = pixel_at(io.MousePos);
    const Sprite& frame = open_.frames()[open_.frame];
    if (ImGui::IsItemActivated() && !io.MouseDown[ImGuiMouseButton_Middle]) {
        const bool ink = io.MouseDown[ImGuiMouseButton_Left] && tool_ != Tool::eraser;
        stroke_ = {open_.serial(), open_.frame, ink, pointer, pointer, frame};
        return extend_stroke(pointer);
    }
    if (!stroke_) return;
    if (!ImGui::IsItemActive() || stroke_->serial != open_.serial() || stroke_->frame != open_.frame ||
        stroke_->base.size() != frame.size())
        return stroke_.reset();
    if (tool_ == Tool::fill) return;
    // Every position counts, so that a quick curve keeps its shape.
    for (const Event& event : editor_.events()) {
        if (const auto* moved = std::get_if<PointerMoved>(&event)) {
            const Point to = pixel_at(vector_from(moved->position.x, moved->position.y));
            if (to != stroke_->last) extend_stroke(to);
        }
    }
}

void PixelEditor::draw_pixels() const {
    const Frames& frames = open_.frames();
    const Sprite& frame = frames[open_.frame];
    const Attribute shown = open_.colours();
    const ImU32 ink = to_imgui(shown.ink(), shown.bright()), paper = to_imgui(shown.paper(), shown.bright());
    const auto between = [&](ImU32 colour, float share) {
        return ImGui::ColorConvertFloat4ToU32(
            ImLerp(ImGui::ColorConvertU32ToFloat4(paper), ImGui::ColorConvertU32ToFloat4(colour), share));
    };
    // Ink of the same colour as its paper is shown in grey, or the author could not see the strokes.
    const ImU32 visible = ink == paper ? between(colours::muted, 0.4F) : ink;
    ImGui::GetWindowDrawList()->AddRectFilled(corner_, screen_at({frame.width(), frame.height()}), paper);
    if (editor_.preferences().onion_skin && frames.size() > 1)
        draw_sprite(frames[(open_.frame + frames.size() - 1) % frames.size()], corner_, zoom_,
                    between(visible, 0.3F));
    draw_sprite(frame, corner_, zoom_, visible);
}

void PixelEditor::draw_grid() const {
    const Size size = open_.frames()[0].size();
    const ImVec2 end = screen_at({size.width, size.height});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRect(corner_ - ImVec2{1, 1}, end + ImVec2{1, 1}, colours::line);
    if (!editor_.preferences().art_grid || zoom_ < 2) return;
    const int step = zoom_ >= px(6) ? 1 : 8;
    const auto shade = [&](int line) {
        return IM_COL32(128, 128, 140, line % 8 == 0 && step == 1 ? 230 : 90);
    };
    for (int x = step; x < size.width; x += step)
        list.AddRectFilled(screen_at({x, 0}), screen_at({x, size.height}) + ImVec2{1, 0}, shade(x));
    for (int y = step; y < size.height; y += step)
        list.AddRectFilled(screen_at({0, y}), screen_at({size.width, y}) + ImVec2{0, 1}, shade(y));
}

void PixelEditor::draw() {
    const ImVec2 min = ImGui::GetCursorScreenPos(), space = ImMax(ImGui::GetContentRegionAvail(), {1, 1});
    ImGui::InvisibleButton("pixels", space,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    place_view(min + space / 2, space);
    const Rect bounds = open_.frames()[0].bounds();
    mark("art/pixels", corner_, screen_at({bounds.width, bounds.height}));
    follow_pointer();
    draw_pixels();
    draw_grid();

    const Point pointer = pixel_at(ImGui::GetIO().MousePos);
    if (!ImGui::IsItemHovered() || !bounds.contains(pointer)) return;
    ImGui::GetWindowDrawList()->AddRect(screen_at(pointer), screen_at(pointer + Point{1, 1}) + ImVec2{1, 1},
                                        colours::accent, 0, 0, zoom_ >= px(12) ? px(2) : 1);
    editor_.set_hint(fmt::format(
        "Pixel {}, {}.   {}{}   The wheel zooms, and the middle button pans.", pointer.x, pointer.y,
        tool_ == Tool::eraser ? "Drag to erase." : "Left draws ink, right draws paper.",
        tool_ == Tool::rectangle ? " Shift fills it in." : ""));
}

}  // namespace inkmine::editor::art
