#include "editor/room/tile_palette.hpp"

#include "editor/core/command_widgets.hpp"
#include "editor/document/art/artwork.hpp"
#include "editor/document/rooms/painting.hpp"

#include <fmt/core.h>

namespace inkmine::editor {
namespace {

using namespace ui;

struct Group {
    Text title, help;
    TileKind first, last;
};
constexpr std::array<Group, 6> groups{
    {{"Walls", "Solid from every side.", TileKind::wall, TileKind::wall},
     {"Platforms", "The player stands on these, and jumps up through them.", TileKind::floor,
      TileKind::crumbling},
     {"Conveyors and stairs", "These carry the player along, or let him walk up.", TileKind::conveyor,
      TileKind::stairs},
     {"Deadly", "These kill at a touch.", TileKind::deadly, TileKind::deadly},
     {"Coins", "Worth 10 points each, and never needed to open a portal.", TileKind::coin, TileKind::coin},
     {"Scenery", "Only for show: the player passes through.", TileKind::scenery, TileKind::scenery}}};

/// Returns whether it was clicked.
bool tile_button(Editor& editor, const Tile& tile, float side, bool painting) {
    const Id id{static_cast<int>(tile.symbol)};
    const bool clicked = ImGui::InvisibleButton("tile", {side, side});
    mark("palette/" + tile_title(tile));
    if (!ImGui::IsItemVisible()) return clicked;

    const bool own = std::ranges::count(editor.room().tiles, tile.symbol, &Tile::symbol) > 0;
    const bool hovered = ImGui::IsItemHovered(), chosen = tile.symbol == editor.brush();
    const ImVec2 min = ImGui::GetItemRectMin(), max = ImGui::GetItemRectMax(), rim = px(2, 2);
    const ImVec2 inset = chosen || hovered ? ImVec2{} : px(1, 1);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min + inset, max - inset,
                       chosen && painting  ? colours::accent
                       : chosen || hovered ? colours::muted
                                           : colours::line);
    draw_swatch(art::frames_of(tile)[0], min + rim, max - rim, tile.attribute());
    if (own && !editor.world().tiles.empty()) {
        list.AddCircleFilled(max - px(5, 5), px(4), colours::backdrop);
        list.AddCircleFilled(max - px(5, 5), px(3), colours::text);
    }
    if (!hovered) return clicked;

    tooltip(fmt::format("{}\n{}. Double-click to edit it.",
                        block_text(editor.world(), editor.room(), {tile.symbol}),
                        own ? "This room's own" : "Shared by all rooms"));
    if (chosen && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) editor.run(editor.command("tile/edit"));
    return clicked;
}

}  // namespace

void add_tile_palette_commands(Editor& editor) {
    editor.add_command({.name = "tile/edit",
                        .menu = Menu::tools,
                        .label = "Edit this tile, or make new ones",
                        .run = [&editor] { editor.open_brush(), editor.show(Tab::art); },
                        .starts_group = true});
}

void draw_tile_palette(Editor& editor, Painter& painter, bool painting) {
    heading("Tiles");
    const float edit_width = text_width("Edit") + px(16);
    ImGui::SameLine(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - edit_width);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    command_button(editor, "tile/edit", "Edit", edit_width);
    ImGui::PopStyleVar();

    const std::vector<const Tile*> tiles = usable_tiles(editor.world(), editor.room());
    if (tiles.empty()) paragraph("There are no tiles yet. Press Edit to draw one.");
    // The tiles scroll by themselves, so that the room chooser below them stays in sight.
    begin_child("tiles",
                {0, -2 * ImGui::GetFrameHeightWithSpacing() - ImGui::GetTextLineHeightWithSpacing() - px(8)});
    const float side = 8 * std::floor(px(24) / 8) + 2 * px(2);
    const int across = std::max(1, static_cast<int>(ImGui::GetContentRegionAvail().x / side));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 2));
    for (const Group& group : groups) {
        int count = 0;
        for (const Tile* tile : tiles) {
            const TileKind kind = kind_of(tile->traits);
            if (kind < group.first || kind > group.last) continue;
            if (count == 0) {
                text(group.title, colours::muted);
                tooltip(group.help);
            }
            if (count++ % across != 0) ImGui::SameLine();
            if (tile_button(editor, *tile, side, painting)) painter.choose_tile(tile->symbol);
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace inkmine::editor
