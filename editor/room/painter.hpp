#pragma once
#include "editor/document/rooms/clip.hpp"
#include "editor/room/change_preview.hpp"
#include "editor/room/things/things.hpp"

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

    /// Makes a tile the brush, and goes back to the last tool that paints with the brush.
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
    struct FloatingCells {
        Clip clip;
        Cell corner;
        Grid under;
        Revision revision{};  ///< The document's, after the latest move. Any other edit ends the move.

        void operator()(const World& world, Room& room) const {
            room.cells = under;
            clip.put(world, room, corner, Blanks::skip);
        }
    };

    // In painter_commands.cpp.
    void add_tool_commands();
    void add_selection_commands();
    void draw_health_field();
    void choose_tool(Tool tool);
    void copy();
    void flip(bool across);

    // In painter.cpp.
    void drop_stale_state();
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
    /// What a drag does, or nothing if it only looks or selects. The pencil, the eraser and the stamp change
    /// the room at every move, so for them this covers only the cell that the drag has reached.
    [[nodiscard]] RoomChange change_for(const Drag& drag) const;
    [[nodiscard]] FloatingCells moving(Cell by, bool copying) const;
    [[nodiscard]] std::string advice(const Drag& drag) const;

    Editor& editor_;
    Things& things_;
    Tool tool_ = Tool::pencil, brush_tool_ = Tool::pencil;
    std::optional<std::pair<TileSymbol, int>> health_;  ///< To paint with, while that tile is the brush.
    std::optional<Drag> drag_;
    std::optional<Area> selection_;
    std::optional<FloatingCells> floating_;
    std::optional<Clip> clipboard_;
    int clipboard_world_ = 0;
    /// The world, the room and its size that the drag and the selection belong to.
    std::tuple<int, RoomId, Area> place_{};
    ChangePreview preview_;
};

}  // namespace inkmine::editor
