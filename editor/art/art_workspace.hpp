#pragma once
#include "editor/core/workspace.hpp"

#include <memory>

namespace inkmine::editor {

[[nodiscard]] std::unique_ptr<Workspace> make_art_workspace(Editor& editor);

}  // namespace inkmine::editor
