#include "editor/art/art_workspace.hpp"

#include "editor/art/details.hpp"
#include "editor/art/frame_strip.hpp"
#include "editor/art/importer.hpp"
#include "editor/art/library.hpp"
#include "editor/art/pixel_editor.hpp"
#include "editor/art/previews.hpp"
#include "editor/ui/widgets.hpp"

#include <utility>

namespace inkmine::editor {
namespace art {
namespace {

class ArtWorkspace : public Workspace {
public:
    explicit ArtWorkspace(Editor& editor) : editor_{editor} {}

    void enter() override {
        library_.close_dialogs();
        importer_.close_dialogs();
    }

    void add_commands() override {
        if (std::exchange(world_serial_, editor_.world_serial()) != editor_.world_serial()) enter();
        open_.refresh();
        frames_.add_commands();
        library_.add_commands();
        importer_.add_commands();
        pixels_.add_commands();
    }

    void draw_toolbar() override { pixels_.draw_toolbar(); }

    void draw_left() override {
        library_.draw();
        library_.draw_dialogs();
        importer_.draw_dialogs();
    }

    void draw_centre() override {
        if (!open_.exists()) {
            ImGui::SetCursorPos(ui::px(24, 20));
            return ui::paragraph("Choose a tile or a sprite on the left, or make a new one.");
        }
        const ImVec2 space = ImGui::GetContentRegionAvail();
        const float top = space.y - frames_.height(space.x);
        constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
        ui::begin_child("canvas", {0, top}, false, fixed);
        pixels_.draw();
        ImGui::EndChild();
        ImGui::SetCursorPosY(top);
        ImGui::PushStyleColor(ImGuiCol_ChildBg, ui::colours::bar);
        ui::begin_child("strip", {}, true, fixed);
        ImGui::PopStyleColor();
        frames_.draw();
        ImGui::EndChild();
    }

    void draw_right() override {
        if (!open_.exists()) return;
        // The previews stay in sight, and the rows are close so that a tile's whole form fits above them.
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui::px(7, 1));
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui::px(6, 2));
        ui::begin_child("details", {0, -Previews::height()});
        details_.draw();
        ImGui::EndChild();
        ui::begin_child("previews", {}, false, ImGuiWindowFlags_NoScrollbar);
        previews_.draw();
        ImGui::EndChild();
        ImGui::PopStyleVar(2);
    }

private:
    Editor& editor_;
    int world_serial_ = 0;
    OpenArtwork open_{editor_};
    Library library_{editor_, open_};
    Importer importer_{editor_, open_};
    PixelEditor pixels_{editor_, open_};
    FrameStrip frames_{editor_, open_};
    Details details_{editor_, open_};
    Previews previews_{editor_, open_};
};

}  // namespace
}  // namespace art

std::unique_ptr<Workspace> make_art_workspace(Editor& editor) {
    return std::make_unique<art::ArtWorkspace>(editor);
}

}  // namespace inkmine::editor
