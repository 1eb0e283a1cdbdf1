#pragma once
#include "editor/core/editor.hpp"
#include "editor/document/rooms/reshaping.hpp"
#include "editor/ui/picture.hpp"

namespace inkmine::editor {

/// The dialog that changes the present room's size. It shows the result, and says what would be lost.
class Resizer {
public:
    explicit Resizer(Editor& editor) : editor_{editor} {}

    /// "room/resize", which opens it.
    void add_commands();
    void draw();
    void close() { form_.reset(); }

private:
    /// Which end of the width or the height changes.
    enum class End { first, both, last };

    struct Extent {
        int cells = 0;
        End end = End::last;
    };
    struct Form {
        std::pair<RoomId, Revision> room;
        Extent width, height;
        bool carry_walls = true;
    };

    [[nodiscard]] Resizing resizing(const Form& form) const;
    static void draw_extent(const std::string& key, Extent& extent, Range range,
                            std::array<const char*, 3> ends);
    void draw_preview(const Resized& result, Cell offset) const;
    void draw_form(Form& form);

    Editor& editor_;
    std::optional<Form> form_;
    std::optional<std::pair<Resizing, Resized>> previewed_;
    ui::Miniature miniature_;
};

}  // namespace inkmine::editor
