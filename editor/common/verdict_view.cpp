#include "editor/common/verdict_view.hpp"

#include "editor/ui/widgets.hpp"
#include "editor/ui/wording.hpp"

#include <fmt/core.h>

namespace inkmine::editor {
namespace {

using namespace ui;
using check::Report;
using check::Verdict;

/// The signs differ in shape as well as colour.
void draw_sign(std::optional<Verdict> verdict, ImVec2 centre, float radius, int alpha = 255) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 colour = !verdict                          ? colours::muted
                         : *verdict == Verdict::finishable ? colours::good
                         : *verdict == Verdict::impossible ? colours::error
                                                           : colours::warning;
    if (radius < px(4))
        return list.AddRectFilled(centre - ImVec2{radius, radius}, centre + ImVec2{radius, radius},
                                  faded(colour, alpha));
    list.AddCircleFilled(centre, radius, faded(colour, alpha), 16);
    const auto stroke = [&](ImVec2 from, ImVec2 to) {
        list.AddLine(centre + from * radius - ImVec2{0.5F, 0.5F}, centre + to * radius - ImVec2{0.5F, 0.5F},
                     colours::backdrop, radius / 4);
    };
    if (verdict == Verdict::finishable) {
        stroke({-0.5F, 0}, {-0.1F, 0.42F});
        stroke({-0.2F, 0.42F}, {0.5F, -0.38F});
    } else if (verdict == Verdict::impossible) {
        stroke({-0.42F, -0.42F}, {0.42F, 0.42F});
        stroke({-0.42F, 0.42F}, {0.42F, -0.42F});
    } else if (verdict) {
        stroke({-0.5F, 0}, {0.5F, 0});
    }
}

/// Returns `report` if its verdict can no longer change, and otherwise null.
const Report* settled(const Editor& editor, const Report* report) {
    return report != nullptr && (report->final || editor.verdicts().complete()) ? report : nullptr;
}

const Report* room_report(const Editor& editor) {
    const Findings::OfRoom* found = editor.verdicts().of_room(editor.room_id());
    return settled(editor, found != nullptr ? &found->report : nullptr);
}

bool watchable(const Report* report) {
    return report != nullptr && report->route && !report->route->keys.empty();
}

void draw_verdict_button(Editor& editor, Text what, const char* name, const Report* report, float width) {
    const Id id{name};
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool pressed = ImGui::Selectable("##", false, 0, {width, 0});
    const std::string_view verdict = report != nullptr ? name_of(report->verdict) : "checking";
    mark(fmt::format("verdict/{}/{}", name, verdict));
    draw_sign(report != nullptr ? std::optional{report->verdict} : std::nullopt,
              corner + ImVec2{px(8), ImGui::GetTextLineHeight() / 2 + px(1)}, px(7));
    draw_text(corner + px(20, 0), report != nullptr ? colours::text : colours::muted,
              fitted(fmt::format("{}: {}", what, verdict), width - px(20)));
    if (report == nullptr) return tooltip("Finding out whether it can be finished");

    const std::vector<check::Spot>& faults =
        report->unreachable_items.empty() ? report->unreachable_exits : report->unreachable_items;
    const Command& watch = editor.command(fmt::format("play/{}-route", name));
    std::string tip = capitalised(report->summary) + ".";
    if (watch.enabled) {
        tip += fmt::format("\nClick to watch it ({}).", watch.shortcut.text());
        if (pressed) editor.run(watch);
    } else if (!faults.empty()) {
        tip += "\nClick to see where.";
        if (pressed) editor.point_out(faults.front().room, faults.front().cell);
    }
    tooltip(tip);
}

}  // namespace

void add_route_commands(Editor& editor) {
    const auto add = [&](const char* name, const char* label, bool control, const Report* report) {
        const auto run = [&editor, report] {
            const Recording& route = *report->route;
            editor.play(
                {route.room ? std::optional{editor.world().room_called(*route.room).id} : std::nullopt,
                 route.start, route.keys});
        };
        editor.add_command({.name = name,
                            .menu = Menu::play,
                            .label = label,
                            .shortcut = {.key = Key::f6, .control = control},
                            .run = run,
                            .enabled = watchable(report) && editor.tab() != Tab::playtest,
                            .starts_group = !control});
    };
    add("play/room-route", "Watch a route through this room", false, room_report(editor));
    add("play/game-route", "Watch a route through the game", true, editor.verdicts().of_game());

    editor.add_command({.name = "play/check",
                        .menu = Menu::play,
                        .label = "Look for routes after each edit",
                        .run = [&editor] { editor.toggle(&Preferences::find_routes); },
                        .checked = editor.verdicts().enabled()});
}

void draw_verdict_line(Editor& editor, float width) {
    if (!editor.verdicts().enabled()) return ImGui::Dummy({});
    const float each = std::floor(width / 2 - ImGui::GetStyle().ItemSpacing.x);
    draw_verdict_button(editor, "Room", "room", room_report(editor), each);
    ImGui::SameLine();
    draw_verdict_button(editor, "Game", "game", settled(editor, editor.verdicts().of_game()), each);
}

void draw_verdict_badge(const Editor& editor, RoomId room, ImVec2 centre, float radius) {
    const Findings::OfRoom* last = editor.verdicts().last_of_room(room);
    if (last == nullptr) return;
    const bool current = editor.verdicts().of_room(room) != nullptr;
    const Report* report = settled(editor, &last->report);
    draw_sign(report != nullptr ? std::optional{report->verdict} : std::nullopt, centre, radius,
              current ? 255 : 110);
    if (!current || report == nullptr || radius < px(4)) return;
    mark(fmt::format("verdict/{}/{}", number_of(room), name_of(report->verdict)),
         centre - ImVec2{radius, radius}, centre + ImVec2{radius, radius});
}

void draw_reach(const Editor& editor, const RoomView& view) {
    const Findings::OfRoom* found = editor.verdicts().last_of_room(editor.room_id());
    if (found == nullptr) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool current = editor.verdicts().of_room(editor.room_id()) != nullptr;
    for (const Cell cell : found->standing) {
        const ImVec2 min = view.to_screen(cell.corner()), max = view.far_corner(cell.box());
        if (!ImGui::IsRectVisible(min, max)) continue;
        list.AddRectFilled(min, max, faded(colours::good, current ? 96 : 48));
        list.AddRectFilled({min.x, max.y - std::min(px(3), view.scale)}, max,
                           faded(IM_COL32_WHITE, current ? 230 : 110));
    }
    if (!found->standing.empty()) mark("reach/standing", view.origin, view.origin);
}

void draw_out_of_reach(const Editor& editor, const RoomView& view) {
    const Findings::OfRoom* found = editor.verdicts().last_of_room(editor.room_id());
    if (found == nullptr) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool current = editor.verdicts().of_room(editor.room_id()) != nullptr;
    for (const auto* spots : {&found->report.unreachable_items, &found->report.unreachable_exits}) {
        for (const check::Spot& spot : *spots) {
            const ImVec2 min = view.to_screen(spot.cell.corner()), max = view.far_corner(spot.cell.box());
            list.AddRect(min - px(2, 2), max + px(2, 2), faded(colours::error, current ? 255 : 110), 0, 0,
                         px(2));
            draw_sign(Verdict::impossible, {max.x + px(2), min.y - px(2)}, px(7), current ? 255 : 110);
            mark(fmt::format("reach/unreachable/{},{}", spot.cell.column, spot.cell.row), min, max);
        }
    }
}

}  // namespace inkmine::editor
