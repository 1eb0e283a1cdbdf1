#include "editor/ui/widgets.hpp"

#include <inkmine/base/text.hpp>

#include "editor/ui/gui.hpp"
#include "editor/ui/wording.hpp"

#include <imgui_stdlib.h>

#include <cmath>

namespace inkmine::editor::ui {
namespace {

class Styled {
public:
    Styled(ImGuiCol part, ImU32 colour, bool apply = true) : count_{apply ? 1 : 0} {
        if (apply) ImGui::PushStyleColor(part, colour);
    }
    Styled(const Styled&) = delete;
    Styled& operator=(const Styled&) = delete;
    ~Styled() { ImGui::PopStyleColor(count_); }

private:
    int count_;
};

void plain_text(Text text) {
    ImGui::TextUnformatted(text.empty() ? "" : text.data(),
                           text.empty() ? nullptr : text.data() + text.size());
}

void fill_row() {
    if (ImGui::CalcItemWidth() == ImGui::GetCurrentWindow()->DC.ItemWidth) ImGui::SetNextItemWidth(-FLT_MIN);
}

/// Draws a label on the last item, from `left` pixels in or else centred, with a tooltip if it is cut.
void label_item(Text label, std::optional<float> left, float right = 0, ImU32 colour = colours::text) {
    const ImVec2 min = ImGui::GetItemRectMin(), size = ImGui::GetItemRectSize();
    const std::string shown = fitted(label, size.x - left.value_or(0) - right);
    const ImVec2 offset{left.value_or((size.x - text_width(shown)) / 2),
                        (size.y - ImGui::GetTextLineHeight()) / 2};
    draw_text(min + offset, colour, shown);
    if (shown != label) tooltip(label);
}

bool blank_button(Text name, ImVec2 size, bool selected) {
    const Id id{name};
    const Styled normal{ImGuiCol_Button, colours::selected, selected},
        hovered{ImGuiCol_ButtonHovered, colours::selected, selected};
    const bool pressed = ImGui::Button("##", size);
    mark(name);
    return pressed;
}

bool swatches(Text name, std::optional<Colour>& value, bool bright, Text none_tip) {
    const Id id{name};
    const int count = none_tip.empty() ? 8 : 9;
    const ImVec2 size{
        std::floor(std::min(ImGui::GetContentRegionAvail().x / static_cast<float>(count), px(30))),
        ImGui::GetFrameHeight()};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::optional<Colour> before = value;
    for (int i = 0; i < count; ++i) {
        const std::optional<Colour> colour = i < 8 ? std::optional{colour_number(i)} : std::nullopt;
        const Id swatch{i};
        if (i > 0) ImGui::SameLine(0, 0);
        if (ImGui::InvisibleButton("##", size)) value = colour;
        mark(std::string{name} + "/" + std::string{colour ? name_of(*colour) : "none"});
        tooltip(colour ? sentence_case(name_of(*colour)) : std::string{none_tip});
        const ImVec2 inset = colour == value ? px(2, 2) : px(1, 5);
        const ImVec2 min = ImGui::GetItemRectMin(), max = ImGui::GetItemRectMax();
        if (colour == value) list.AddRectFilled(min, max, colours::text, px(2));
        if (colour == value) list.AddRectFilled(min + px(1, 1), max - px(1, 1), colours::backdrop, px(2));
        list.AddRectFilled(min + inset, max - inset,
                           ImGui::GetColorU32(colour ? to_imgui(*colour, bright) : colours::control));
        if (!colour)
            list.AddLine({min.x + inset.x, max.y - inset.y}, {max.x - inset.x, min.y + inset.y},
                         colours::muted, px(1));
    }
    return value != before;
}

}  // namespace

void mark(Text name) {
    mark(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

void mark(Text name, ImVec2 min, ImVec2 max) {
    const auto whole = [](float value) { return static_cast<int>(std::clamp(value, -1e6F, 1e6F)); };
    if (!ImGui::GetCurrentWindow()->ClipRect.Contains((min + max) / 2))
        widget_state().out_of_view.emplace(name);
    widget_state().marks.insert_or_assign(
        std::string{name}, Rect{whole(min.x), whole(min.y), whole(max.x - min.x), whole(max.y - min.y)});
}

float text_width(Text text) {
    return text.empty() ? 0 : ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

std::string fitted(Text text, float width) {
    if (text.empty()) return {};
    if (text.find('\n') == Text::npos && text_width(text) <= width + 0.5F) return std::string{text};
    widget_state().shortened.emplace_back(text);
    const float room = width - text_width("…");
    Text rest = text, kept;
    while (!rest.empty() && take_character(rest) != U'\n') {
        const Text longer = text.substr(0, text.size() - rest.size());
        if (text_width(longer) > room) break;
        kept = longer;
    }
    return std::string{kept} + "…";
}

void draw_text(ImVec2 at, ImU32 colour, Text text) {
    if (text.empty()) return;
    ImGui::GetWindowDrawList()->AddText({std::floor(at.x), std::floor(at.y)}, ImGui::GetColorU32(colour),
                                        text.data(), text.data() + text.size());
}

void text(Text text, ImU32 colour) {
    const std::string shown = fitted(text, ImGui::GetContentRegionAvail().x);
    {
        const Styled styled{ImGuiCol_Text, colour};
        plain_text(shown);
    }
    if (shown != text) tooltip(text);
}

void paragraph(Text text, ImU32 colour) {
    const Styled styled{ImGuiCol_Text, colour};
    ImGui::PushTextWrapPos(0);
    plain_text(text);
    ImGui::PopTextWrapPos();
}

void heading(Text title) {
    if (ImGui::GetCursorPosY() > ImGui::GetFrameHeight()) ImGui::Dummy(px(0, 3));
    ImGui::PushFont(widget_state().bold);
    text(title);
    ImGui::PopFont();
}

void tooltip(Text text) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown())
        return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(8, 5));
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(320));
    plain_text(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

std::string sentence_case(Text key) {
    std::string words{key};
    if (key != "power-up") std::ranges::replace(words, '-', ' ');
    return capitalised(std::move(words));
}

bool button(Text name, Text label, float width, bool selected) {
    const float natural = text_width(label) + px(20);
    const bool pressed = blank_button(name,
                                      {width < 0   ? ImGui::GetContentRegionAvail().x
                                       : width > 0 ? width
                                                   : natural,
                                       0},
                                      selected);
    label_item(label, {});
    return pressed;
}

bool icon_button(Text name, Icon icon, Text tip, bool selected) {
    const float side = ImGui::GetFrameHeight();
    const bool pressed = blank_button(name, {side, side}, selected);
    const Sprite sprite = Sprite::from_art(icon);
    const float scale = std::max(1.0F, std::floor(widget_state().scale + 0.5F));
    const ImVec2 size =
        ImVec2{static_cast<float>(sprite.width()), static_cast<float>(sprite.height())} * scale;
    draw_sprite(sprite, ImGui::GetItemRectMin() + (ImVec2{side, side} - size) / 2, scale,
                ImGui::GetColorU32(colours::text));
    tooltip(tip);
    return pressed;
}

bool list_item(Text name, Text label, bool selected, float indent, float height) {
    const Id id{name};
    const bool pressed =
        ImGui::Selectable("##", selected, ImGuiSelectableFlags_AllowDoubleClick, {0, height});
    mark(name);
    label_item(label, indent + px(4));
    return pressed;
}

bool menu_item(Text name, Text label, Text shortcut, bool checked, bool enabled) {
    const Id id{name};
    const Disabled disabled{!enabled};
    const float keys = text_width(shortcut),
                wanted = std::min(text_width(label), px(420)) + keys + px(shortcut.empty() ? 34 : 58);
    const bool pressed = ImGui::Selectable("##", false, ImGuiSelectableFlags_SpanAvailWidth, {wanted, 0});
    mark(name);
    label_item(label, px(22), keys);
    const ImVec2 min = ImGui::GetItemRectMin(), max = ImGui::GetItemRectMax();
    const float top = (min.y + max.y - ImGui::GetTextLineHeight()) / 2;
    draw_text({max.x - keys - px(4), top}, colours::muted, shortcut);
    if (checked)
        ImGui::RenderCheckMark(ImGui::GetWindowDrawList(), {min.x + px(4), top + px(3)}, colours::accent,
                               px(12));
    return pressed;
}

void toolbar_gap() {
    ImGui::SameLine(0, px(8));
    const ImVec2 top = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(top, top + ImVec2{px(1), ImGui::GetFrameHeight()},
                                              colours::line);
    ImGui::Dummy({px(1), ImGui::GetFrameHeight()});
    ImGui::SameLine(0, px(8));
}

void form_label(Text label, Text help) {
    const float width = px(78);
    // A label too long for its column goes above its field.
    const bool above = text_width(label) > width - px(4);
    ImGui::Dummy(above ? ImVec2{text_width(label) + 1, ImGui::GetTextLineHeight()}
                       : ImVec2{width, ImGui::GetFrameHeight()});
    label_item(label, 0, 0, colours::muted);
    tooltip(help);
    if (above) ImGui::Dummy({width, 0});
    ImGui::SameLine(0, 0);
}

bool checkbox(Text name, bool& value, Text label) {
    const Id id{name};
    bool changed = ImGui::Checkbox("##", &value);
    mark(name);
    if (label.empty()) return changed;
    ImGui::SameLine(0, 0);
    if (ImGui::InvisibleButton("label", {text_width(label) + px(7), ImGui::GetFrameHeight()}))
        value = !value, changed = true;
    label_item(label, px(6));
    return changed;
}

bool text_field(Text name, std::string& value, Text hint, ImGuiInputTextFlags flags) {
    const Id id{name};
    fill_row();
    // ImGui's own undo is off, since the document has one. It edits a copy, which is taken only while the
    // field has the keyboard: otherwise stale text could overwrite an undo.
    std::string typed = value;
    const bool reported = ImGui::InputTextWithHint("##", std::string{hint}.c_str(), &typed,
                                                   flags | ImGuiInputTextFlags_NoUndoRedo);
    mark(name);
    const bool entered = reported && (flags & ImGuiInputTextFlags_EnterReturnsTrue) != 0;
    const bool changed = ImGui::IsItemActive() && typed != value;
    if (changed || entered) value = std::move(typed);
    return (flags & ImGuiInputTextFlags_EnterReturnsTrue) != 0 ? entered : changed;
}

bool number_field(Text name, int& value, Range range) {
    const Id id{name};
    fill_row();
    ImGui::GetIO().ConfigDragClickToInputText = true;
    int typed = value;
    const float speed = range.high - range.low <= 32 ? 0.1F : 0.4F;
    const bool reported =
        ImGui::DragInt("##", &typed, speed, range.low, range.high, "%d", ImGuiSliderFlags_AlwaysClamp);
    mark(name);
    if (!reported || !ImGui::IsItemActive() || typed == value) return false;
    value = typed;
    return true;
}

void drop_down(Text name, Text current, const std::function<void()>& list) {
    const Id id{name};
    fill_row();
    const ImVec2 min = ImGui::GetCursorScreenPos(), size{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
    ImGui::SetNextWindowSizeConstraints({std::max(size.x, px(200)), 0}, {FLT_MAX, px(380)});
    if (ImGui::BeginCombo("##", nullptr)) {
        list();
        ImGui::EndCombo();
    }
    mark(name, min, min + size);
    draw_text(min + ImGui::GetStyle().FramePadding, colours::text, fitted(current, size.x - size.y - px(10)));
}

bool colour_field(Text name, Colour& value, bool bright) {
    std::optional chosen{value};
    const bool changed = swatches(name, chosen, bright, {});
    value = *chosen;
    return changed;
}

bool colour_field(Text name, std::optional<Colour>& value, Text none_tip) {
    return swatches(name, value, true, none_tip);
}

void draw_sprite(const Sprite& sprite, ImVec2 at, float scale, ImU32 ink) {
    at = {std::floor(at.x), std::floor(at.y)};
    const auto corner = [&](int x, int y) {
        return at + ImVec2{static_cast<float>(x), static_cast<float>(y)} * scale;
    };
    if (!ImGui::IsRectVisible(at, corner(sprite.width(), sprite.height()))) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int y = 0; y < sprite.height(); ++y) {
        for (int x = 0; x < sprite.width(); ++x) {
            const int first = x;
            while (sprite.pixel({x, y})) ++x;
            if (x > first) list.AddRectFilled(corner(first, y), corner(x, y + 1), ink);
        }
    }
}

void draw_swatch(const Sprite& sprite, ImVec2 min, ImVec2 max, Attribute colours) {
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, to_imgui(colours.paper(), colours.bright()));
    const ImVec2 size{static_cast<float>(sprite.width()), static_cast<float>(sprite.height())};
    const float fit =
        std::min((max.x - min.x) / std::max(size.x, 1.0F), (max.y - min.y) / std::max(size.y, 1.0F));
    const float scale = fit >= 1 ? std::floor(fit) : fit;
    draw_sprite(sprite, (min + max - size * scale) / 2, scale, to_imgui(colours.ink(), colours.bright()));
}

void dialog(Text name, Text title, float width, const std::function<void()>& contents) {
    const std::string id{name};
    if (ImGui::GetCurrentContext()->BeginPopupStack.empty()) {
        widget_state().dialogs.push_back(id);
        if (std::ranges::count(widget_state().covered_dialogs, id) > 0) return;
    }
    if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
    ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize / 2, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({px(width), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(18, 14));
    ImGui::PushStyleColor(ImGuiCol_PopupBg, colours::panel);
    const bool shown =
        ImGui::BeginPopupModal(id.c_str(), nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    if (!shown) return;
    mark(name, ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize());
    heading(title);
    contents();
    ImGui::EndPopup();
}

}  // namespace inkmine::editor::ui
