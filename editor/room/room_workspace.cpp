#include "editor/room/room_workspace.hpp"

#include "editor/common/resizer.hpp"
#include "editor/common/verdict_view.hpp"
#include "editor/core/command_widgets.hpp"
#include "editor/core/usual_commands.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "editor/room/camera.hpp"
#include "editor/room/jump_arcs.hpp"
#include "editor/room/navigator.hpp"
#include "editor/room/neighbours.hpp"
#include "editor/room/overlays.hpp"
#include "editor/room/room_chooser.hpp"
#include "editor/room/tile_palette.hpp"
#include "editor/room/timeline.hpp"
#include "editor/ui/icons.hpp"

namespace inkmine::editor {
namespace {

class RoomWorkspace : public Workspace {
public:
    explicit RoomWorkspace(Editor& editor) : editor_{editor} {}

    void enter() override { resizer_.close(); }

    void add_commands() override {
        things_.add_commands();
        painter_.add_commands();
        add_view_switch(editor_, "view/grid", "Grid", {U'g'}, &Preferences::room_grid).starts_group = true;
        add_view_switch(editor_, "view/types", "Cell types and health", {U't'}, &Preferences::cell_types);
        add_view_switch(editor_, "view/jump-arcs", "Jump arcs from the pointer", {U'j'},
                        &Preferences::jump_arcs);
        add_view_switch(editor_, "view/reach", "Where the player can stand", {U'k'}, &Preferences::reach);
        add_view_switch(editor_, "view/camera", "What the player sees from the pointer", {U'c'},
                        &Preferences::camera)
            .enabled = is_large(editor_.room());
        camera_.add_commands();
        timeline_.add_commands();
        neighbours_.add_commands();
        add_tile_palette_commands(editor_);
        add_whole_room_commands(editor_);
        resizer_.add_commands();
    }

    void draw_toolbar() override {
        things_.draw_tool_button();
        ui::toolbar_gap();
        painter_.draw_toolbar();
        ui::toolbar_gap();
        ui::command_button(editor_, "view/grid", icons::grid);
        ImGui::SameLine();
        ui::command_button(editor_, "view/types", icons::types);
        ImGui::SameLine();
        ui::command_button(editor_, "view/jump-arcs", icons::arcs);
        ImGui::SameLine();
        ui::command_button(editor_, "view/reach", reach_icon);
        if (is_large(editor_.room())) {
            ImGui::SameLine();
            ui::command_button(editor_, "view/camera", icons::screen);
        }
        ui::toolbar_gap();
        camera_.draw_buttons();
        painter_.draw_options();
    }

    void draw_left() override {
        things_.draw_palette();
        draw_tile_palette(editor_, painter_, !things_.active());
        draw_room_chooser(editor_);
    }

    void draw_centre() override {
        const ImVec2 min = ImGui::GetCursorScreenPos(), size = ImGui::GetContentRegionAvail();
        const ImVec2 margin = ui::px(10, 6);
        const float below = size.y - ImGui::GetFrameHeight() - 2 * margin.y;
        const ImVec2 view_size{size.x, below - navigator_.height(size.x)};
        ImGui::PushClipRect(min, min + view_size, true);
        const Area seen = draw_view(view_size);
        if (shown_.cell_types) draw_cell_type_key(min + margin);
        ImGui::PopClipRect();
        navigator_.draw({min + ImVec2{0, view_size.y}, min + ImVec2{size.x, below}}, seen.box(), camera_);
        ImGui::SetCursorScreenPos(min + ImVec2{0, below} + margin);
        timeline_.draw(size.x - 2 * margin.x);
        resizer_.draw();
    }

    void draw_right() override { things_.draw_inspector(); }

private:
    /// Returns the cells in view.
    Area draw_view(ImVec2 size) {
        const Rect box = editor_.room().cells.area().box();
        timeline_.update(things_.active());
        RoomView view = camera_.place(size);
        view.state = &timeline_.state();
        ui::mark("room", view.origin, view.far_corner(box));
        const bool inside = view.hovered && box.contains(view.pointer());
        editor_.set_room_pointer(inside ? std::optional{view.pointer()} : std::nullopt);
        if (view.hovered)
            editor_.set_hint("The wheel zooms. Drag with the middle button, or with Space held, to pan.");
        if (view.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) editor_.clear_spotlight();

        neighbours_.draw(view);
        draw_outline(view, box, ui::colours::line);
        timeline_.draw_picture(view);
        if (shown_.cell_types) draw_cell_types(editor_, view);
        if (shown_.room_grid) draw_grid(editor_.room(), view), draw_screens(editor_.room(), view);
        if (shown_.reach) draw_reach(editor_, view);
        painter_.use(view);
        things_.draw_overlay(view);
        draw_out_of_reach(editor_, view);
        if (shown_.jump_arcs) jump_arcs_.draw(editor_, view);
        if (shown_.camera && is_large(editor_.room())) draw_camera_frame(editor_, view);
        if (editor_.spotlight()) draw_spotlight(view, *editor_.spotlight());
        return view.visible(editor_.room().cells.area());
    }

    Editor& editor_;
    Things things_{editor_};
    Painter painter_{editor_, things_};
    Camera camera_{editor_};
    Timeline timeline_{editor_};
    Neighbours neighbours_{editor_};
    Navigator navigator_{editor_};
    Resizer resizer_{editor_};
    JumpArcs jump_arcs_;
    const Preferences& shown_ = editor_.preferences();
};

}  // namespace

std::unique_ptr<Workspace> make_room_workspace(Editor& editor) {
    return std::make_unique<RoomWorkspace>(editor);
}

}  // namespace inkmine::editor
