#pragma once
// How the map looks. These draw in the current window, and take no input.

#include "editor/core/editor.hpp"
#include "editor/document/rooms/map_plan.hpp"
#include "editor/map/map_camera.hpp"
#include "editor/map/thumbnails.hpp"

namespace inkmine::editor {

/// The rooms in view, each marked "map/room/NUMBER", with their names, exits and badges.
void draw_map(Editor& editor, const MapPlan& plan, const MapCamera& camera, Thumbnails& thumbnails);

/// Curves to where a room's distant exits, portal and teleports lead. Drawn for every room, they would be a
/// tangle.
void draw_distant_links(const World& world, const Room& room, const MapCamera& camera);

/// A curved arrow that sets off in the direction of an edge.
void draw_arrow(ImVec2 from, Edge edge, ImVec2 to, ImU32 colour);

void draw_thumbnail(const Thumbnail& thumbnail, ImVec2 min, ImVec2 max);
/// Just outside a card.
void draw_outline(ImRect card, ImU32 colour);

/// One row that explains the signs.
void draw_legend(ImRect box);

}  // namespace inkmine::editor
