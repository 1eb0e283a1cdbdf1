#include "editor/workspace.hpp"

namespace inkmine::editor {
namespace {

class ArtWorkspace : public Workspace {
public:
    void add_commands() override {}
    void draw_toolbar() override {}
    void draw_left() override {}
    void draw_centre() override {}
    void draw_right() override {}
};

}  // namespace

std::unique_ptr<Workspace> make_art_workspace(Editor& /*editor*/) {
    return std::make_unique<ArtWorkspace>();
}

}  // namespace inkmine::editor
