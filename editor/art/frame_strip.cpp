#include "editor/art/frame_strip.hpp"

#include <inkmine/base/text.hpp>

#include "editor/art/swatch_grid.hpp"
#include "editor/core/command_widgets.hpp"
#include "editor/core/usual_commands.hpp"
#include "editor/ui/icons.hpp"

#include <fmt/core.h>

#include <utility>

namespace inkmine::editor::art {
namespace {

using namespace ui;

constexpr int most_rows = 3;
constexpr const char* dragged_frame = "frame";

ImVec2 thumbnail_size(int frames) {
    const float side = frames > 14 ? px(24) + 2 * px(3) : px(48) + 2 * px(3);
    return {side, side + ImGui::GetTextLineHeight()};
}

/// The character that a font's frame stands for.
std::string glyph_text(int frame) {
    const auto character = static_cast<char>(' ' + frame);
    return character == '`' ? "£" : frame == 95 ? "©" : std::string(1, character);
}

}  // namespace

void FrameStrip::insert(std::string label, const Sprite& picture) {
    open_.submit(std::move(label), [this, picture](Frames& frames, int at) {
        frames.insert(frames.begin() + at + 1, picture);
        open_.frame = at + 1;
    });
}

void FrameStrip::remove(std::string label) {
    open_.submit(std::move(label), [](Frames& frames, int at) {
        if (frames.size() > 1) frames.erase(frames.begin() + at);
    });
}

void FrameStrip::move(int from, int to) {
    open_.submit("move frame", [this, from, to](Frames& frames, int) {
        if (std::max(from, to) >= std::ssize(frames)) return;
        move_frame(frames, from, to);
        open_.frame = to;
    });
}

void FrameStrip::add_commands() {
    const int count = open_.exists() ? open_.frame_count() : 0, at = open_.frame;
    const bool free = count > 0 && !open_.is_world_font();
    add_clipboard_commands();
    add_edit_command(editor_, "art/add-frame", "Add a blank frame", {.letter = U'd', .shift = true}, free,
                     [this] { insert("add frame", Sprite{open_.frames()[0].size()}); })
        .starts_group = true;
    add_edit_command(editor_, "art/duplicate-frame", "Duplicate frame", {U'd'}, free,
                     [this, at] { insert("duplicate frame", open_.frames()[at]); });
    add_edit_command(editor_, "art/delete-frame", "Delete frame", {.key = Key::forward_delete, .shift = true},
                     free && count > 1, [this] { remove("delete frame"); });
    add_edit_command(editor_, "art/frame-earlier", "Move frame earlier", {.key = Key::left, .control = true},
                     free && at > 0, [this, at] { move(at, at - 1); });
    add_edit_command(editor_, "art/frame-later", "Move frame later", {.key = Key::right, .control = true},
                     free && at + 1 < count, [this, at] { move(at, at + 1); });
    add_edit_command(editor_, "art/previous-frame", "Previous frame", {.key = Key::left}, count > 1,
                     [this, at, count] { open_.frame = (at + count - 1) % count; })
        .repeats = true;
    add_edit_command(editor_, "art/next-frame", "Next frame", {.key = Key::right}, count > 1,
                     [this, at, count] { open_.frame = (at + 1) % count; })
        .repeats = true;
}

void FrameStrip::add_clipboard_commands() {
    const auto add = [&](const char* name, const char* label, char32_t letter, bool enabled,
                         std::function<void()> run) {
        add_edit_command(editor_, name, label, {.letter = letter, .control = true}, enabled && open_.exists(),
                         std::move(run))
            .starts_group = letter == U'x';
    };
    const auto copy = [this] { copied_ = open_.frames()[open_.frame]; };
    add("edit/cut", "Cut frame's pixels", U'x', true, [this, copy] {
        copy();
        open_.submit("cut", [](Frames& frames, int at) { frames[at].clear(); });
    });
    add("edit/copy", "Copy frame", U'c', true, copy);
    add("edit/paste", "Paste over frame", U'v', copied_.has_value(), [this] {
        open_.submit("paste", [picture = *copied_](Frames& frames, int at) {
            frames[at] = resized(picture, frames[at].size());
        });
    });
}

float FrameStrip::height(float width) const {
    const ImGuiStyle& style = ImGui::GetStyle();
    const int count = open_.frame_count();
    const ImVec2 size = thumbnail_size(count);
    const int across = swatches_across(size.x, width - 2 * style.WindowPadding.x);
    const int rows = std::min(most_rows, (count + across - 1) / across);
    return 2 * style.WindowPadding.y + ImGui::GetFrameHeightWithSpacing() + static_cast<float>(rows) * size.y;
}

void FrameStrip::draw_frame(int number) {
    const bool font = open_.is_world_font();
    if (swatch_button(fmt::format("art/frame/{}", number + 1), thumbnail_size(open_.frame_count()),
                      open_.frames()[number], open_.colours(), number == open_.frame,
                      font ? glyph_text(number) : std::to_string(number + 1)))
        editor_.later([this, number](Document&) { open_.frame = number; });
    if (font) return;
    if (ImGui::IsItemHovered()) editor_.set_hint("Click a frame to draw on it, or drag it to another place.");
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(dragged_frame, &number, sizeof number);
        ImGui::Text("Frame %d", number + 1);
        ImGui::EndDragDropSource();
    }
    if (ImGui::BeginDragDropTarget()) {
        if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(dragged_frame))
            move(*static_cast<const int*>(payload->Data), number);
        ImGui::EndDragDropTarget();
    }
}

void FrameStrip::draw() {
    ImGui::AlignTextToFramePadding();
    text(fmt::format("Frame {} of {}", open_.frame + 1, open_.frame_count()));
    ImGui::SameLine(px(132));
    for (const auto& [name, label] : {std::pair{"art/add-frame", "Add"},
                                      {"art/duplicate-frame", "Duplicate"},
                                      {"art/delete-frame", "Delete"},
                                      {"edit/copy", "Copy"},
                                      {"edit/paste", "Paste"}}) {
        command_button(editor_, name, label);
        ImGui::SameLine();
    }
    command_button(editor_, "art/frame-earlier", icons::left);
    ImGui::SameLine();
    command_button(editor_, "art/frame-later", icons::right);

    begin_child("frames", {});
    const std::pair shown{open_.serial(), open_.frame};
    const bool moved = std::exchange(revealed_, shown) != shown;
    swatch_grid(open_.frame_count(), thumbnail_size(open_.frame_count()),
                moved ? std::optional{open_.frame} : std::nullopt,
                [this](int number) { draw_frame(number); });
    ImGui::EndChild();
}

}  // namespace inkmine::editor::art
