#pragma once
#include "editor/document/rooms/clip.hpp"
#include "editor/room/ghost.hpp"
#include "editor/things/things.hpp"

namespace inkmine::editor {

/// The tools that change a room's cells, with their selection and clipboard.
class Painter {
public:
    Painter(Editor& editor, Things& things) : editor_{editor}, things_{things} {}

    /// Call it first in every frame: it also forgets what belonged to another room or world.
    void add_commands();
    /// The tools' buttons.
    void draw_toolbar();
    /// Adds to the toolbar whatever applies to the brush or the selection.
    void draw_options();
    /// Follows the pointer, and shows what it is about to do.
    void use(const RoomView& view);

    /// Makes a tile the brush, and takes up the last tool that paints with one.
    void choose_tile(TileSymbol tile);

private:
    enum class Tool : std::uint8_t {
        pencil,
        line,
        rectangle,
        fill,
        eraser,
        eyedropper,
        replace,
        select,
        stamp,
        paste
    };

    /// From the press of a button to its release.
    struct Drag {
        Tool tool = Tool::pencil;
        ImGuiMouseButton button = ImGuiMouseButton_Left;
        Cell from, to;
        bool moves_selection = false;
    };

    /// A selection that is being moved. It keeps what it covers, so moving it on uncovers that again.
    struct Lifted {
        Clip clip;
        Cell corner;
        Grid under;
        Revision revision{};  ///< Of the document after the latest move. Any other edit sets the cells down.

        void operator()(const World& world, Room& room) const {
            room.cells = under;
            clip.put(world, room, corner, Blanks::skip);
        }
    };

    // In painter_commands.cpp.
    void add_tool_commands();
    void add_selection_commands();
    void draw_health_field();
    void take_up(Tool tool);
    void copy();
    void flip(bool across);

    // In painter.cpp.
    void keep_up();
    void begin_drag(Cell cell, ImGuiMouseButton button);
    void extend_drag(Cell to);
    void end_drag();
    void move_selection(Cell by, bool copying);
    void show(const RoomView& view);
    void submit(std::string label, RoomChange change, bool gesture = false);

    [[nodiscard]] Tool tool_for(ImGuiMouseButton button) const;
    [[nodiscard]] Block brush() const;
    [[nodiscard]] Block block_for(const Drag& drag) const;
    /// Where the clipboard goes when the pointer is in a cell.
    [[nodiscard]] Area clip_area(Cell pointer) const;
    /// What a drag does, or nothing if it only looks or selects. The pencil, the eraser and the stamp work as
    /// they go, so for them it is what they do at the drag's end.
    [[nodiscard]] RoomChange change_for(const Drag& drag) const;
    [[nodiscard]] Lifted moving(Cell by, bool copying) const;
    [[nodiscard]] std::string advice(const Drag& drag) const;

    Editor& editor_;
    Things& things_;
    Tool tool_ = Tool::pencil, brush_tool_ = Tool::pencil;
    std::optional<std::pair<TileSymbol, int>> health_;  ///< To paint with, while that tile is the brush.
    std::optional<Drag> drag_;
    std::optional<Area> selection_;
    std::optional<Lifted> lifted_;
    std::optional<Clip> clipboard_;
    int clipboard_generation_ = 0;
    /// The generation, the room and its size, for which the drag and the selection hold.
    std::tuple<int, RoomId, Area> place_{};
    Ghost ghost_;
};

}  // namespace inkmine::editor
