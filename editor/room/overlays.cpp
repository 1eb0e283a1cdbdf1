#include "editor/room/overlays.hpp"

#include <inkmine/game/view.hpp>
#include <inkmine/world/tile_finder.hpp>

#include "editor/document/rooms/painting.hpp"
#include "editor/ui/widgets.hpp"

namespace inkmine::editor {
namespace {

using namespace ui;

struct KindLook {
    std::string_view name;
    ImU32 colour;
};
/// By TileKind. Scenery has no mark.
constexpr std::array<KindLook, 7> looks{{{"Wall", IM_COL32(176, 182, 200, 255)},
                                         {"Platform", colours::good},
                                         {"Crumbling", colours::warning},
                                         {"Conveyor", IM_COL32(214, 140, 255, 255)},
                                         {"Stairs", colours::accent},
                                         {"Deadly", colours::error},
                                         {"Coin", IM_COL32(255, 236, 120, 255)}}};

/// Each trait has a shape, so that the marks do not rest on colour and a cell can show several.
void draw_traits(Traits traits, ImVec2 min, float side) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float weight = std::max(1.0F, std::floor(side / 12));
    const auto at = [&](float x, float y) { return min + ImVec2{x, y} * side; };
    const auto colour = [](TileKind kind) { return looks[static_cast<int>(kind)].colour; };
    const auto line = [&](ImVec2 from, ImVec2 to, TileKind kind) {
        list.AddLine(from, to, colour(kind), weight);
    };
    const auto arrow = [&](float tail, float tip) {
        list.AddTriangleFilled(at(tail, tip > tail ? 0.3F : 0.86F), at(tip, 0.58F),
                               at(tail, tip > tail ? 0.86F : 0.3F), colour(TileKind::conveyor));
    };
    const TileKind kind = kind_of(traits);
    if (kind == TileKind::coin) return list.AddCircle(at(0.5F, 0.5F), side * 0.3F, colour(kind), 0, weight);
    if (traits.has(Trait::wall)) {
        list.AddRect(min + ImVec2{1, 1}, at(1, 1) - ImVec2{1, 1}, colour(kind), 0, 0, weight);
    } else if (!traits.has(Trait::empty) && kind != TileKind::deadly && kind != TileKind::stairs) {
        list.AddRectFilled(min, at(1, 0) + ImVec2{0, weight + 1}, colour(kind));
    }
    if (traits.has(Trait::ramp_right)) line(at(0, 1), at(1, 0), TileKind::stairs);
    if (traits.has(Trait::ramp_left)) line(at(0, 0), at(1, 1), TileKind::stairs);
    if (traits.has(Trait::conveyor_left)) arrow(0.72F, 0.24F);
    if (traits.has(Trait::conveyor_right)) arrow(0.28F, 0.76F);
    if (traits.has(Trait::deadly)) {
        line(at(0.2F, 0.2F), at(0.8F, 0.8F), TileKind::deadly);
        line(at(0.8F, 0.2F), at(0.2F, 0.8F), TileKind::deadly);
    }
}

void draw_health(int health, ImVec2 min, float side) {
    const std::string digits = health == Tile::health_from_artwork ? "art" : std::to_string(health);
    const ImVec2 natural{text_width(digits), ImGui::GetFontSize()};
    const float shrink = std::min({1.0F, side / natural.x, side / natural.y});
    ImGui::GetWindowDrawList()->AddText(nullptr, natural.y * shrink,
                                        ImFloor(min + (ImVec2{side, side + 2} - natural * shrink) / 2),
                                        colours::warning, digits.c_str());
}

}  // namespace

void draw_grid(const Room& room, const RoomView& view) {
    if (view.scale < 2) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Rect box = room.cells.area().box();
    // Every eighth line is stronger, to count by.
    const auto colour = [](int pixel) { return IM_COL32(150, 155, 175, pixel % 64 == 0 ? 62 : 34); };
    for (int x = 8; x < box.width; x += 8)
        list.AddRectFilled(view.to_screen({x, 0}), view.to_screen({x, box.height}) + ImVec2{1, 0}, colour(x));
    for (int y = 8; y < box.height; y += 8)
        list.AddRectFilled(view.to_screen({0, y}), view.to_screen({box.width, y}) + ImVec2{0, 1}, colour(y));
}

void draw_screens(const Room& room, const RoomView& view) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Rect box = room.cells.area().box();
    // Light beside dark, so that it shows on any paper.
    const auto line = [&](Point from, Point to, ImVec2 width) {
        list.AddRectFilled(view.to_screen(from) - width, view.to_screen(to), IM_COL32(0, 0, 0, 110));
        list.AddRectFilled(view.to_screen(from), view.to_screen(to) + width, faded(colours::accent, 130));
    };
    for (int x = Grid::columns * 8; x < box.width; x += Grid::columns * 8)
        line({x, 0}, {x, box.height}, px(1, 0));
    for (int y = box.height - Grid::rows * 8; y > 0; y -= Grid::rows * 8)
        line({0, y}, {box.width, y}, px(0, 1));
}

void draw_camera_frame(Editor& editor, const RoomView& view) {
    if (!editor.room_pointer() || view.state == nullptr) return;
    const Game& game = editor.room_game();
    GameState state = *view.state;
    state.player = player_at(start_near(game.stages[0], *editor.room_pointer()), game.stages[0].size());
    const Rect frame = Rect::at(camera_of(game, state), {Grid::columns * 8, Grid::rows * 8});
    const Placed player = game.sheets[game.stages[0].player_sheet].as_player(state.player.at, Facing::right);
    draw_sprite(*player.sprite, view.to_screen(player.at), view.scale, faded(colours::warning, 215));
    draw_outline(view, frame, colours::warning);
    mark("room/camera", view.to_screen(frame.corner()), view.far_corner(frame));
}

void draw_cell_types(const Editor& editor, const RoomView& view) {
    const Room& room = editor.room();
    const TileFinder tiles{editor.world(), room};
    view.visible(room.cells.area()).for_each([&](Cell cell) {
        const Tile* tile = tiles.find(room.cells[cell].tile);
        const ImVec2 min = view.to_screen(cell.corner()), max = view.far_corner(cell.box());
        if (tile == nullptr || kind_of(tile->traits) == TileKind::scenery) return;
        ImGui::GetWindowDrawList()->AddRectFilled(min, max, IM_COL32(0, 0, 0, 200));
        draw_traits(tile->traits, min, max.x - min.x);
        if (tile->traits.has(Trait::crumbling) && view.scale >= 1)
            draw_health(health_of(editor.world(), room, room.cells[cell]).value(), min, max.x - min.x);
    });
}

void draw_cell_type_key(ImVec2 at) {
    constexpr std::array<Traits, looks.size()> examples{{{Trait::wall},
                                                         {},
                                                         {Trait::crumbling},
                                                         {Trait::conveyor_right},
                                                         {Trait::ramp_right},
                                                         {Trait::deadly},
                                                         {Trait::coin}}};
    const float side = ImGui::GetTextLineHeight(), gap = px(5);
    float width = 0;
    for (const KindLook& look : looks) width += side + text_width(look.name) + 4 * gap;
    ImGui::GetWindowDrawList()->AddRectFilled(at, at + ImVec2{width, side + 2 * gap}, colours::bar, px(4));
    at += {gap * 2, gap};
    for (std::size_t i = 0; i < looks.size(); ++i) {
        draw_traits(examples[i], at, side);
        if (examples[i].has(Trait::crumbling)) draw_health(Tile{}.health, at, side);
        draw_text(at + ImVec2{side + gap, 0}, colours::muted, looks[i].name);
        at.x += side + text_width(looks[i].name) + 4 * gap;
    }
}

void draw_outline(const RoomView& view, Rect box, ImU32 colour) {
    const ImVec2 min = view.to_screen(box.corner()), max = view.far_corner(box), line = px(1, 1);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRect(min - line * 2, max + line * 2, IM_COL32_BLACK, 0, 0, line.x);
    list.AddRect(min - line, max + line, colour, 0, 0, line.x);
}

void draw_spotlight(const RoomView& view, Cell cell) {
    const ImVec2 middle = (view.to_screen(cell.corner()) + view.far_corner(cell.box())) / 2;
    const float radius = view.scale * 8 + px(10);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircle(middle, radius, IM_COL32_BLACK, 0, px(6));
    list.AddCircle(middle, radius, colours::warning, 0, px(3));
    draw_outline(view, cell.box(), colours::warning);
    mark("spotlight", view.to_screen(cell.corner()), view.far_corner(cell.box()));
}

}  // namespace inkmine::editor
