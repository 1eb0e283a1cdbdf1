#pragma once
#include "editor/common/room_view.hpp"
#include "editor/core/editor.hpp"
#include "editor/ui/picture.hpp"

namespace inkmine::editor {

/// The edges of the rooms that this one's exits lead to, dimmed, so that floors and gaps can be lined up.
class Neighbours {
public:
    explicit Neighbours(Editor& editor) : editor_{editor} {}

    /// For going through each exit.
    void add_commands();
    /// Also goes to one that is clicked. They are marked "neighbour/left" and so on.
    void draw(const RoomView& view);

private:
    struct Shown {
        std::pair<RoomId, Revision> key{};
        ui::Picture picture;
    };

    [[nodiscard]] const Room* beyond(Edge edge) const;
    [[nodiscard]] const ui::Picture& picture_of(const Room& room, Edge edge);

    Editor& editor_;
    std::array<Shown, all_edges.size()> shown_;
    std::optional<Edge> pressed_;
};

}  // namespace inkmine::editor
