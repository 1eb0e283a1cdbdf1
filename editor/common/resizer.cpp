#include "editor/common/resizer.hpp"

#include "editor/common/room_view.hpp"
#include "editor/document/rooms/overview.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "editor/ui/answers.hpp"
#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

namespace inkmine::editor {
namespace {

using namespace ui;

constexpr float dialog_width = 560, preview_width = 524, preview_height = 150;

Size preview_size(const Room& room) {
    return size_to_fit(room.cells.area().box().size(),
                       {static_cast<int>(px(preview_width)), static_cast<int>(px(preview_height))});
}

/// Such as "a, b and c".
std::string listed(const std::vector<std::string>& words) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i)
        text += (i == 0 ? "" : i + 1 < words.size() ? ", " : " and ") + words[i];
    return text;
}

void draw_consequences(const Resized& result) {
    // Its height is fixed, so that the fields stay under the pointer while the words change.
    begin_child("consequences", {0, 3 * ImGui::GetTextLineHeightWithSpacing()});
    if (result.losses.empty()) {
        paragraph("Nothing is lost.");
    } else {
        paragraph("This cuts off " + listed(result.losses) + ".", colours::warning);
        mark("resize/losses");
    }
    std::string notes;
    for (const std::string& note : result.notes) notes += note + " ";
    if (!notes.empty()) paragraph(notes, colours::text);
    ImGui::EndChild();
}

}  // namespace

void Resizer::add_commands() {
    const auto open = [this] {
        const Grid& cells = editor_.room().cells;
        form_ = {{editor_.room_id(), editor_.document().revision()},
                 {cells.width(), End::last},
                 {cells.height(), End::first}};
        previewed_.reset();
    };
    editor_.add_command({.name = "room/resize",
                         .menu = Menu::tools,
                         .label = "Resize the room…",
                         .shortcut = {.letter = U'e', .control = true},
                         .run = open,
                         .starts_group = true});
}

Resizing Resizer::resizing(const Form& form) const {
    Resizing resizing{.carry_walls = form.carry_walls};
    const auto share = [&](Extent extent, int before, Edge first) {
        const int growth = extent.cells - before;
        resizing.at(first) = extent.end == End::first ? growth : extent.end == End::both ? growth / 2 : 0;
        resizing.at(opposite(first)) = growth - resizing.at(first);
    };
    share(form.width, editor_.room().cells.width(), Edge::left);
    share(form.height, editor_.room().cells.height(), Edge::up);
    return resizing;
}

/// `range.low` is the size of one screen, which is also the step of the two buttons.
void Resizer::draw_extent(const std::string& key, Extent& extent, Range range,
                          std::array<const char*, 3> ends) {
    const std::string name = "resize/" + key;
    const int screen = range.low;
    const auto step = [&](const char* part, Text label, Text tip, int cells) {
        const Disabled disabled{cells < range.low || cells > range.high};
        if (button(name + part, label, ImGui::GetFrameHeight())) extent.cells = cells;
        tooltip(tip);
    };
    form_label(sentence_case(key),
               fmt::format("In cells, from {} to {}. A screen is {}.", range.low, range.high, screen));
    step("/less", "-", "A screen less", (extent.cells - 1) / screen * screen);
    ImGui::SameLine(0, px(3));
    ImGui::SetNextItemWidth(px(56));
    number_field(name, extent.cells, range);
    ImGui::SameLine(0, px(3));
    step("/more", "+", "A screen more", (extent.cells / screen + 1) * screen);
    ImGui::SameLine(0, px(20));
    text("Change at", colours::muted);
    for (int i = 0; i < std::ssize(ends); ++i) {
        ImGui::SameLine(0, px(i == 0 ? 8 : 3));
        if (button(name + "/" + ends[i], sentence_case(ends[i]), px(66), extent.end == static_cast<End>(i)))
            extent.end = static_cast<End>(i);
    }
}

void Resizer::draw_preview(const Resized& result, Cell offset) const {
    ImGui::Dummy(px(preview_width, preview_height));
    const ImRect box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const ImVec2 size = vector_of(preview_size(result.room));
    const Rect whole = result.room.cells.area().box();
    const RoomView view{ImFloor(box.GetCenter() - size / 2), size.x / static_cast<float>(whole.width)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min - px(0, 2), box.Max + px(0, 2), colours::backdrop);
    miniature_.draw(view.origin, view.origin + size);
    list.AddRect(view.origin, view.origin + size, colours::line);
    const Rect kept =
        intersection(Rect::at(offset.corner(), editor_.room().cells.area().box().size()), whole);
    if (kept != whole) list.AddRect(view.to_screen(kept.corner()), view.far_corner(kept), colours::accent);
}

void Resizer::draw_form(Form& form) {
    draw_extent("width", form.width, {Grid::columns, Grid::max_columns}, {"left", "both", "right"});
    draw_extent("height", form.height, {Grid::rows, Grid::max_rows}, {"top", "both", "bottom"});
    form_label({});
    checkbox("resize/walls", form.carry_walls, "Move the outer walls and extend the floor");

    const Resizing wanted = resizing(form);
    if (!previewed_ || previewed_->first != wanted) {
        const Room& room =
            previewed_.emplace(wanted, resized_room(editor_.world(), editor_.room(), wanted)).second.room;
        miniature_.show(shrunk(to_image(still_picture(editor_.world(), room)), preview_size(room)));
    }
    const Resized& result = previewed_->second;
    ImGui::Spacing();
    draw_preview(result, wanted.offset());
    draw_consequences(result);

    const Reply reply = ok_or_cancel(editor_.events(), "resize", "Resize");
    if (reply == Reply::yes) {
        editor_.submit("resize room",
                       [id = editor_.room_id(), wanted](Edit& edit) { resize_room(edit, id, wanted); });
        if (!result.losses.empty())
            editor_.notify("Cut off " + listed(result.losses) + ". Ctrl+Z undoes it.");
    }
    if (reply != Reply::none) close();
}

void Resizer::draw() {
    if (form_ && form_->room != std::pair{editor_.room_id(), editor_.document().revision()}) close();
    if (!form_) return;
    dialog("resize", "Resize " + room_title(editor_.room()), dialog_width, [this] { draw_form(*form_); });
}

}  // namespace inkmine::editor
