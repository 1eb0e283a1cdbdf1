#include "editor/ui/picture.hpp"

namespace inkmine::editor::ui {

void Picture::render(const Canvas& canvas, FlashPhase phase) {
    if (canvas == shown_ && phase == phase_) return;
    clash_.render(canvas, spectrum_palette, phase);
    shown_ = canvas;
    phase_ = phase;
}

void Picture::draw_part(Rect part, ImVec2 at, float scale, ImU32 tint) const {
    part = intersection(part, shown_.bounds());
    if (part.empty()) return;
    const auto vector = [](int x, int y) { return ImVec2{static_cast<float>(x), static_cast<float>(y)}; };
    const ImVec2 min = vector(part.x, part.y), max = vector(part.right(), part.bottom());
    const ImVec2 whole = vector(size().width, size().height);
    // A reduced picture would lose whole lines if it were not blended.
    const bool sharp = scale >= 1;
    clash_.output().bind(0, sharp ? gl::Filter::nearest : gl::Filter::linear);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    set_sharp(list, sharp);
    list.AddImage(texture_id(clash_.output().texture()), at + min * scale, at + max * scale, min / whole,
                  max / whole, tint);
    set_sharp(list, false);
}

void Miniature::show(const Image& image) {
    target_.resize(image.size);
    target_.upload(image, {});
    target_.bind(0, gl::Filter::linear);
}

void Miniature::draw(ImVec2 min, ImVec2 max) const {
    ImGui::GetWindowDrawList()->AddImage(texture_id(target_.texture()), min, max);
}

}  // namespace inkmine::editor::ui
