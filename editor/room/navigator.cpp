#include "editor/room/navigator.hpp"

#include "editor/document/rooms/overview.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "editor/ui/widgets.hpp"

#include <utility>

namespace inkmine::editor {
namespace {

using namespace ui;

constexpr float tallest = 64, picture_margin = 6;
/// The picture is redrawn only after edits have stopped for this long.
constexpr Seconds redraw_delay{0.15};

}  // namespace

Size Navigator::picture_size(float width) const {
    return size_to_fit(editor_.room().cells.area().box().size(),
                       {static_cast<int>(width - px(4 * picture_margin)), static_cast<int>(px(tallest))});
}

float Navigator::height(float width) const {
    return is_large(editor_.room()) ? vector_of(picture_size(width)).y + 2 * px(picture_margin) : 0;
}

void Navigator::refresh(Size size) {
    const Revision revision = editor_.document().revision(editor_.room_id());
    if (std::exchange(latest_, revision) != revision) due_ = editor_.now() + redraw_delay;
    const std::pair subject{editor_.room_id(), size};
    if (subject == drawn_for_) {
        if (revision == drawn_) return;
        if (editor_.now() < due_) return editor_.wake_in(due_ - editor_.now());
    }
    drawn_for_ = subject;
    drawn_ = revision;
    miniature_.show(shrunk(to_image(still_picture(editor_.world(), editor_.room())), size));
}

void Navigator::draw(ImRect box, Rect seen, Camera& camera) {
    if (!is_large(editor_.room())) return;
    const Rect whole = editor_.room().cells.area().box();
    refresh(picture_size(box.GetWidth()));
    const ImVec2 size = vector_of(drawn_for_.second);
    const RoomView view{ImFloor(box.GetCenter() - size / 2), size.x / static_cast<float>(whole.width)};
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::InvisibleButton("navigator", ImMax(box.GetSize(), {1, 1}));
    mark("navigator", view.origin, view.origin + size);
    if (ImGui::IsItemHovered()) editor_.set_hint("Click or drag to look at another part of the room.");
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        camera.look_at(view.pointer());
        // The view was drawn before it moved.
        if (ImGui::IsItemActivated() || ImLengthSqr(ImGui::GetIO().MouseDelta) > 0) editor_.wake_in({});
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min, box.Max, colours::bar);
    miniature_.draw(view.origin, view.origin + size);
    list.AddRect(view.origin - ImVec2{1, 1}, view.origin + size + ImVec2{1, 1}, colours::line);
    if (seen.empty()) return;
    const ImVec2 min = view.to_screen(seen.corner()) - px(1, 1), max = view.far_corner(seen) + px(1, 1);
    list.AddRect(min, max, IM_COL32_BLACK, 0, 0, px(5));
    list.AddRect(min, max, colours::text, 0, 0, px(2));
}

}  // namespace inkmine::editor
