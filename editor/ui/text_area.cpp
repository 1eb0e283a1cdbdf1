// ImGui 1.86 does not wrap a text field. So the field is given a copy of the text with newlines in place of
// some spaces, which has the same length, and each edit of the copy is repeated on the text.

#include "editor/ui/widgets.hpp"

#include <imgui_stdlib.h>

namespace inkmine::editor::ui {
namespace {

std::string wrapped(std::string text, float width) {
    std::size_t line = 0;
    for (std::size_t gap = text.find_first_of(" \n"); gap != std::string::npos;) {
        const std::size_t next = text.find_first_of(" \n", gap + 1);
        if (text_width(Text{text}.substr(line, next - line)) > width) text[gap] = '\n';
        if (text[gap] == '\n') line = gap + 1;
        gap = next;
    }
    return text;
}

struct Wrapping {
    std::string text;
    float width = 0;
    bool edited = false;
};

int repeat_edit(ImGuiInputTextCallbackData* data) {
    Wrapping& wrapping = *static_cast<Wrapping*>(data->UserData);
    const std::string before = wrapped(wrapping.text, wrapping.width);
    const Text after{data->Buf, static_cast<std::size_t>(data->BufTextLen)};
    // An edit ends at the cursor.
    const auto most = std::min<std::ptrdiff_t>(std::ssize(after) - data->CursorPos, std::ssize(before));
    const auto same_end =
        std::mismatch(after.rbegin(), after.rbegin() + most, before.rbegin()).first - after.rbegin();
    const auto first =
        std::mismatch(after.begin(), after.end() - same_end, before.begin(), before.end() - same_end).first -
        after.begin();
    wrapping.text.replace(first, std::ssize(before) - same_end - first,
                          after.substr(first, std::ssize(after) - same_end - first));
    wrapping.edited = true;
    std::ranges::copy(wrapped(wrapping.text, wrapping.width), data->Buf);
    data->BufDirty = true;
    return 0;
}

}  // namespace

bool text_area(Text name, std::string& value, int lines) {
    const Id id{name};
    const ImGuiStyle& style = ImGui::GetStyle();
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x,
                      static_cast<float>(lines) * ImGui::GetTextLineHeight() + 2 * style.FramePadding.y};
    Wrapping wrapping{value, size.x - 2 * style.FramePadding.x - style.ScrollbarSize};
    std::string shown = wrapped(value, wrapping.width);
    ImGui::InputTextMultiline("##", &shown, size,
                              ImGuiInputTextFlags_NoUndoRedo | ImGuiInputTextFlags_CallbackEdit, repeat_edit,
                              &wrapping);
    mark(name, min, min + size);
    if (!wrapping.edited || wrapping.text == value) return false;
    value = std::move(wrapping.text);
    return true;
}

}  // namespace inkmine::editor::ui
