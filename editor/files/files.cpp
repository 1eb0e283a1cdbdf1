#include "editor/files/files.hpp"

namespace inkmine::editor {

Files::Files(Editor& editor, std::filesystem::path settings)
    : editor_{editor}, settings_{std::move(settings)} {}

void Files::start(World world, const std::filesystem::path& path) {
    editor_.later([this, world = std::move(world), path](Document& document) mutable {
        document.reset(std::move(world), path);
        ++editor_.generation;
        if (const Room* first = document.world().first_room()) editor_.go_to_room(first->id);
    });
}

void Files::add_commands() {}

void Files::draw() {
    for (const Event& event : editor_.events) may_quit_ = may_quit_ || std::holds_alternative<Quit>(event);
}

}  // namespace inkmine::editor
