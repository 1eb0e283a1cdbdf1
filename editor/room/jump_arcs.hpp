#pragma once
#include "editor/common/room_view.hpp"
#include "editor/core/editor.hpp"
#include "editor/document/play/jump_paths.hpp"

namespace inkmine::editor {

/// Shows where the player would go, jumping and walking each way from the ground under the pointer.
class JumpArcs {
public:
    void draw(Editor& editor, const RoomView& view);

private:
    std::optional<JumpPaths> finder_;
    std::pair<RoomId, Revision> made_for_{};
    std::optional<Point> start_;
    std::vector<JumpPath> paths_;
};

}  // namespace inkmine::editor
