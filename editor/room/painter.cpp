// What the painting tools do with the pointer.

#include "editor/room/painter.hpp"

#include "editor/document/rooms/painting.hpp"
#include "editor/document/strokes.hpp"
#include "editor/room/overlays.hpp"
#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

#include <utility>

namespace inkmine::editor {
namespace {

RoomChange painting(std::vector<Cell> cells, Block block) {
    return [cells = std::move(cells), block](const World&, Room& room) { paint(room, cells, block); };
}

/// The multiple of `step` that is nearest to `distance`.
int nearest_multiple(int distance, int step) {
    return (distance + (distance < 0 ? -1 : 1) * ((step - 1) / 2)) / step * step;
}

}  // namespace

void Painter::drop_stale_state() {
    const std::tuple place{editor_.world_serial(), editor_.room_id(), editor_.room().cells.area()};
    if (std::exchange(place_, place) != place) drag_.reset(), selection_.reset();
    if (things_.active()) selection_.reset();
    if (!selection_ || (floating_ && floating_->revision != editor_.document().revision())) floating_.reset();
    if (clipboard_ && clipboard_world_ == editor_.world_serial()) clipboard_->refresh(editor_.world());
}

void Painter::submit(std::string label, RoomChange change, bool gesture) {
    EditBody body = [id = editor_.room_id(), change = std::move(change)](Edit& edit) {
        change(edit.world(), edit.room(id));
    };
    if (gesture) return editor_.submit_gesture(std::move(label), std::move(body));
    editor_.submit(std::move(label), std::move(body));
}

Painter::Tool Painter::tool_for(ImGuiMouseButton button) const {
    if (button == ImGuiMouseButton_Left) return ImGui::GetIO().KeyAlt ? Tool::eyedropper : tool_;
    return !things_.active() && (tool_ == Tool::line || tool_ == Tool::rectangle) ? tool_ : Tool::eraser;
}

Block Painter::brush() const {
    const Tile* tile = editor_.world().find_tile(editor_.room(), editor_.brush());
    if (tile == nullptr || !health_ || health_->first != editor_.brush()) return {editor_.brush()};
    return block_of(*tile, health_->second);
}

Block Painter::block_for(const Drag& drag) const {
    const bool erases = drag.tool == Tool::eraser || drag.button == ImGuiMouseButton_Right;
    return erases ? Block{editor_.room().background} : brush();
}

Area Painter::clip_area(Cell pointer) const {
    Area area = clipboard_->area();
    area.cell = pointer - Cell{(area.width - 1) / 2, (area.height - 1) / 2};
    return area;
}

Painter::FloatingCells Painter::moving(Cell by, bool copying) const {
    if (floating_ && !copying) return {floating_->clip, floating_->corner + by, floating_->under};
    Room left = editor_.room();
    if (!copying) erase(left, *selection_);
    return {Clip{editor_.world(), editor_.room(), *selection_}, selection_->cell + by, left.cells};
}

RoomChange Painter::change_for(const Drag& drag) const {
    const Room& room = editor_.room();
    const Block block = block_for(drag);
    const auto putting = [&](Cell pointer, Blanks blanks) {
        return [clip = *clipboard_, corner = clip_area(pointer).cell, blanks](
                   const World& world, Room& changed) { clip.put(world, changed, corner, blanks); };
    };
    switch (drag.tool) {
        case Tool::pencil:
        case Tool::eraser: return painting({drag.to}, block);
        case Tool::line: return painting(line_between(drag.from, drag.to), block);
        case Tool::rectangle:
            return painting(rectangle_between(drag.from, drag.to, Filled{!ImGui::GetIO().KeyShift}), block);
        case Tool::fill: return painting(joined_cells(room, drag.to), block);
        case Tool::replace: return painting(matching_cells(room, drag.to), block);
        case Tool::paste: return putting(drag.to, Blanks::erase);
        case Tool::stamp: {
            // Stamps of one drag lie side by side.
            const Cell way = drag.to - drag.from;
            const Area size = clipboard_->area();
            return putting(drag.from + Cell{nearest_multiple(way.column, size.width),
                                            nearest_multiple(way.row, size.height)},
                           Blanks::skip);
        }
        case Tool::select:
            if (!drag.moves_selection || !selection_) return nullptr;
            return moving(drag.to - drag.from, ImGui::GetIO().KeyCtrl);
        default: return nullptr;
    }
}

void Painter::begin_drag(Cell cell, ImGuiMouseButton button) {
    const Tool tool = tool_for(button);
    // A click beside the room, such as on a neighbour, must not drop the edge of a clip in it.
    if ((tool == Tool::stamp || tool == Tool::paste) && !editor_.room().cells.contains(cell)) return;
    drag_ = {tool, button, cell, cell, tool == Tool::select && selection_ && selection_->contains(cell)};
    extend_drag(cell);
}

void Painter::extend_drag(Cell to) {
    Drag& drag = *drag_;
    const Room& room = editor_.room();
    const std::vector<Cell> way = line_between(drag.to, to);
    if (drag.tool == Tool::pencil || drag.tool == Tool::eraser) {
        submit(drag.tool == Tool::pencil ? "paint" : "erase", painting(way, block_for(drag)), true);
    } else if (drag.tool == Tool::stamp) {
        for (const Cell cell : way) {
            drag.to = cell;
            submit("stamp", change_for(drag), true);
        }
    } else if (drag.tool == Tool::eyedropper && room.cells.contains(to)) {
        const Block block = room.cells[to];
        editor_.set_brush(block.tile);
        health_.reset();
        if (block.health) health_ = {block.tile, *block.health};
    } else if (drag.tool == Tool::select && !drag.moves_selection) {
        selection_ = area_between(room, drag.from, to);
        floating_.reset();
    }
    drag.to = to;
}

void Painter::move_selection(Cell by, bool copying) {
    if (by == Cell{}) return;
    floating_ = moving(by, copying);
    submit(copying ? "copy cells" : "move cells", *floating_);
    editor_.later([this](const Document& document) {
        if (floating_) floating_->revision = document.revision();
    });
    const Area size = floating_->clip.area();
    selection_ = part_inside(editor_.room(), {floating_->corner, size.width, size.height});
}

void Painter::end_drag() {
    const Drag drag = *std::exchange(drag_, std::nullopt);
    switch (drag.tool) {
        case Tool::line: return submit("line", change_for(drag));
        case Tool::rectangle: return submit("rectangle", change_for(drag));
        case Tool::fill: return submit("fill", change_for(drag));
        case Tool::replace: return submit("replace all", change_for(drag));
        case Tool::eyedropper: return choose_tool(brush_tool_);
        case Tool::paste:
            submit("paste", change_for(drag));
            choose_tool(Tool::select);
            selection_ = part_inside(editor_.room(), clip_area(drag.to));
            return;
        case Tool::select:
            if (drag.moves_selection && selection_)
                move_selection(drag.to - drag.from, ImGui::GetIO().KeyCtrl);
            return;
        default: return;
    }
}

void Painter::use(const RoomView& view) {
    if (drag_ && (editor_.pressed(Key::escape) || ui::dialog_open())) {
        drag_.reset();
        editor_.later(&Document::cancel_gesture);
    }
    if (drag_) {
        // Several movements can come in one frame, and a stroke turns with each.
        for (const Event& event : editor_.events()) {
            const auto* moved = std::get_if<PointerMoved>(&event);
            if (moved == nullptr) continue;
            const ImVec2 screen{static_cast<float>(moved->position.x), static_cast<float>(moved->position.y)};
            if (const Cell cell = Cell::under(view.to_room(screen)); cell != drag_->to) extend_drag(cell);
        }
    } else if (view.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !things_.active()) {
        begin_drag(Cell::under(view.pointer()), ImGuiMouseButton_Left);
    } else if (view.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right) && !ImGui::IsItemActive() &&
               !things_.awaits_click()) {
        begin_drag(Cell::under(view.pointer()), ImGuiMouseButton_Right);
    }
    show(view);
    if (!drag_ || ImGui::IsMouseDown(drag_->button)) return;
    // The release is missing if it came while another workspace was shown.
    if (ImGui::IsMouseReleased(drag_->button)) end_drag();
    drag_.reset();
}

std::string Painter::advice(const Drag& drag) const {
    const Cell way = drag.to - drag.from;
    const std::string size =
        drag_ ? fmt::format("{}×{}. ", std::abs(way.column) + 1, std::abs(way.row) + 1) : "";
    switch (drag.tool) {
        case Tool::pencil: return "Drag to paint. The right button erases, and Alt+click picks a tile.";
        case Tool::eraser: return "Drag to erase.";
        case Tool::line: return size + "Drag to draw a line. The right button erases one.";
        case Tool::rectangle: return size + "Drag to draw a rectangle. Hold Shift for its outline.";
        case Tool::fill: return "Click to fill this patch.";
        case Tool::replace: return "Click to replace this tile all over the room.";
        case Tool::eyedropper: return "Click to paint with this tile.";
        case Tool::stamp: return "Click or drag to stamp. X and Y flip.";
        case Tool::paste: return "Click to paste. X and Y flip, and Esc cancels.";
        default:
            return drag.moves_selection ? "Drag to move, or Ctrl+drag to copy. X and Y flip, and S stamps."
                                        : size + "Drag to select.";
    }
}

void Painter::show(const RoomView& view) {
    const Room& room = editor_.room();
    const std::optional<Cell> pointed =
        editor_.room_pointer() ? std::optional{Cell::under(*editor_.room_pointer())} : std::nullopt;
    std::optional<Drag> drag = drag_;
    if (!drag && pointed && !things_.active()) {
        const Tool tool = tool_for(ImGuiMouseButton_Left);
        drag = {tool, ImGuiMouseButton_Left, *pointed, *pointed,
                tool == Tool::select && selection_ && selection_->contains(*pointed)};
    }
    if (pointed)
        editor_.set_hint(fmt::format("{}, {}   {}", pointed->column, pointed->row,
                                     block_text(editor_.world(), room, room.cells[*pointed])));

    std::optional<Area> selected = selection_;
    if (drag) {
        if (pointed) editor_.set_hint(editor_.hint() + "   ·   " + advice(*drag));
        const bool sweeping = drag->tool == Tool::fill || drag->tool == Tool::replace;
        if (const RoomChange change = change_for(*drag))
            preview_.draw(editor_, view, change, drag_ ? 255 : sweeping ? 90 : 170);
        if (drag->moves_selection && selected) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
            selected->cell = selected->cell + drag->to - drag->from;
        } else if (drag->tool == Tool::paste || (drag->tool == Tool::stamp && !drag_)) {
            draw_outline(view, clip_area(drag->to).box(), ui::colours::text);
        } else if (pointed) {
            draw_outline(view, pointed->box(), ui::colours::text);
        }
    }
    if (!selected) return;
    draw_outline(view, selected->box(), ui::colours::accent);
    ui::mark("selection", view.to_screen(selected->cell.corner()), view.far_corner(selected->box()));
}

}  // namespace inkmine::editor
