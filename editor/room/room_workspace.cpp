#include "editor/room/camera.hpp"
#include "editor/room/jump_arcs.hpp"
#include "editor/room/neighbours.hpp"
#include "editor/room/timeline.hpp"
#include "editor/things/things.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/workspace.hpp"

namespace inkmine::editor {
namespace {

class RoomWorkspace : public Workspace {
public:
    explicit RoomWorkspace(Editor& editor) : editor_{editor} {}

    void add_commands() override {
        things_.add_commands();
        editor_.commands.push_back({.name = "tool/pencil",
                                    .menu = Menu::tools,
                                    .label = "Pencil",
                                    .shortcut = {.letter = U'b'},
                                    .run = [this] { things_.deactivate(); },
                                    .checked = !things_.active()});
        editor_.commands.push_back({.name = "view/jump-arcs",
                                    .menu = Menu::view,
                                    .label = "Jump arcs",
                                    .shortcut = {.letter = U'j'},
                                    .run = [this] { arcs_ = !arcs_; },
                                    .checked = arcs_});
        camera_.add_commands();
        timeline_.add_commands();
        neighbours_.add_commands();
    }
    void draw_toolbar() override { things_.draw_tool_button(); }
    void draw_left() override { things_.draw_palette(); }
    void draw_centre() override {
        const ImVec2 min = ImGui::GetCursorScreenPos(), size = ImGui::GetContentRegionAvail();
        const ImVec2 margin = ui::px(10, 6);
        const ImVec2 view_size{size.x, size.y - ImGui::GetFrameHeight() - 2 * margin.y};
        ImGui::PushClipRect(min, min + view_size, true);
        draw_view(view_size);
        ImGui::PopClipRect();
        ImGui::SetCursorScreenPos(min + ImVec2{0, view_size.y} + margin);
        timeline_.draw(size.x - 2 * margin.x);
    }
    void draw_right() override { things_.draw_inspector(); }

private:
    void draw_view(ImVec2 size) {
        const Rect box = editor_.room().cells.area().box();
        timeline_.update(things_.active());
        RoomView view = camera_.place(size, box.size());
        view.state = &timeline_.state();
        ui::mark("room", view.origin, view.far_corner(box));
        const bool inside = view.hovered && box.contains(view.pointer());
        editor_.room_pointer = inside ? std::optional{view.pointer()} : std::nullopt;
        neighbours_.draw(view);
        timeline_.picture().draw(view.origin, view.scale);
        if (inside && !things_.active() && ImGui::IsItemActive()) {
            editor_.submit_gesture(
                "paint", [id = editor_.room_id(), cell = Cell::under(view.pointer()),
                          tile = editor_.brush](Edit& edit) { edit.room(id).cells[cell] = {tile}; });
        }
        things_.draw_overlay(view);
        if (arcs_) jump_arcs_.draw(editor_, view);
    }

    Editor& editor_;
    Things things_{editor_};
    Camera camera_{editor_};
    Timeline timeline_{editor_};
    Neighbours neighbours_{editor_};
    JumpArcs jump_arcs_;
    bool arcs_ = false;
};

}  // namespace

std::unique_ptr<Workspace> make_room_workspace(Editor& editor) {
    return std::make_unique<RoomWorkspace>(editor);
}

}  // namespace inkmine::editor
