#include "editor/inspector/inspector.hpp"

#include "editor/core/command_widgets.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "editor/document/things/patrollers.hpp"
#include "editor/inspector/controls.hpp"

namespace inkmine::editor {
namespace {

using namespace ui;

template <class T, class... Types>
constexpr bool is_one_of = (std::same_as<T, Types> || ...);

/// What is drawn, painted or placed with a tool of its own rather than filled in on a form.
template <class T>
constexpr bool has_own_tool =
    is_one_of<T, Grid, SpriteSheets, std::vector<Sprite>, std::vector<Tile>, std::vector<Room>,
              std::optional<Start>, std::optional<Portal>, std::vector<Item>, std::vector<Guardian>,
              std::vector<Trigger>, std::vector<Strip>, std::vector<Fixture>, std::vector<Tune>>;

/// Calls `visit` with each field of a record that its form shows.
template <Record Owner>
void for_each_setting(auto&& visit) {
    Owner::describe([&]<class T>(T Owner::*member, const Field& field) {
        // A tile's symbol is its identity, which rooms refer to.
        if constexpr (!has_own_tool<T> && !(std::same_as<Owner, Tile> && std::same_as<T, TileSymbol>))
            visit(member, field);
    });
}

/// Whether a field means anything, given the record's others.
bool applies(const auto& /*record*/, std::string_view /*key*/) {
    return true;
}
bool applies(const Tile& tile, std::string_view key) {
    return key != "health" || tile.traits.has(Trait::crumbling);
}

template <class T>
bool draw_field(const Slot& slot, T& value);

template <Record T>
bool draw_fields(const Slot& slot, T& record) {
    bool changed = false;
    CellPicker* picker = slot.picker;
    if constexpr (std::same_as<T, Area>) {
        changed = pick_area(slot, record);
        picker = nullptr;
    }
    for_each_setting<T>([&](auto member, const Field& field) {
        if (!applies(record, field.key)) return;
        const Slot inner{slot.editor, picker, field.key.empty() ? slot.name : slot.part(field.key), field};
        changed = draw_field(inner, record.*member) || changed;
    });
    return changed;
}

template <Choice T>
bool draw_fields(const Slot& slot, T& choice) {
    return std::visit([&](auto& record) { return draw_fields(slot, record); }, choice);
}

/// Draws the fields of a part with a line down their left, to show what they belong to.
bool draw_nested(const Slot& slot, auto& part) {
    const ImVec2 top = ImGui::GetCursorScreenPos();
    ImGui::Indent(px(8));
    const bool changed = draw_fields(slot, part);
    ImGui::Unindent(px(8));
    const float bottom = ImGui::GetCursorScreenPos().y - ImGui::GetStyle().ItemSpacing.y;
    if (bottom > top.y)
        ImGui::GetWindowDrawList()->AddRectFilled(top, {top.x + px(2), bottom}, colours::line);
    return changed;
}

/// A drop-down of a choice's kinds, named NAME/KIND. Returns a new record of the one that was clicked.
template <Choice T>
std::optional<T> choose_kind(const std::string& name, Text label, Text current) {
    std::optional<T> chosen;
    drop_down(name, label, [&] {
        for_each_kind<T>([&](auto record) {
            const bool same = record.kind == current;
            if (list_item(name + "/" + std::string{record.kind}, sentence_case(record.kind), same) && !same)
                chosen = record;
            tooltip(record.about);
        });
    });
    return chosen;
}

/// Gives a new record what the form can guess, and has its cells picked if it has any.
void start_record(const Slot& slot, auto& record) {
    for_each_field<TileSymbol>(record, [&](TileSymbol& tile) { tile = slot.editor.brush(); });
    for_each_field<GuardianRef>(record, [&](GuardianRef& reference) {
        const std::vector<int> patrollers = patrollers_of(slot.editor.room());
        if (!patrollers.empty()) reference.name = patroller_name(slot.editor.room(), patrollers[0]);
    });
    if (slot.picker == nullptr) return;
    *slot.picker = {};
    for_each_field<Cell>(record, [&](Cell) { slot.picker->field = slot.part(""); });
}

template <Choice T>
bool draw_kind(const Slot& slot, T& choice) {
    const auto chosen = choose_kind<T>(slot.part("kind"), sentence_case(kind_of(choice)), kind_of(choice));
    tooltip(std::visit([](const auto& record) { return record.about; }, choice));
    if (!chosen) return false;
    choice = *chosen;
    start_record(slot, choice);
    return true;
}

template <class T>
bool draw_add_button(const Slot& slot, std::vector<T>& list, const Slot& element) {
    const Disabled full{std::ssize(list) >= slot.field.range.high};
    std::optional<T> added;
    if constexpr (Choice<T>) {
        added = choose_kind<T>(slot.part("add"), "Add…", {});
    } else if (button(slot.part("add"), "Add", -1)) {
        added.emplace();
    }
    tooltip(slot.field.help);
    if (!added) return false;
    start_record(element, list.emplace_back(std::move(*added)));
    return true;
}

template <class T>
bool draw_list(const Slot& slot, std::vector<T>& list) {
    const auto element = [&](std::size_t i) {
        return Slot{slot.editor,
                    slot.picker,
                    slot.part(std::to_string(i)),
                    {.help = slot.field.help, .range = list_element_range}};
    };
    bool changed = draw_add_button(slot, list, element(list.size()));
    RowButton pressed = RowButton::none;
    std::size_t pressed_at = 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Slot row = element(i);
        leave_room_for_buttons(2);
        if constexpr (Choice<T>) {
            changed = draw_kind(row, list[i]) || changed;
        } else if constexpr (Record<T>) {
            ImGui::Dummy({ImGui::CalcItemWidth(), 0});
        } else {
            changed = control(row, list[i]) || changed;
        }
        const RowButton button = row_buttons(row, i == 0, std::ssize(list) > slot.field.range.low);
        if (button != RowButton::none) pressed = button, pressed_at = i;
        if constexpr (Choice<T> || Record<T>) changed = draw_nested(row, list[i]) || changed;
    }
    if (pressed == RowButton::none) return changed;
    if (pressed == RowButton::up) std::swap(list[pressed_at - 1], list[pressed_at]);
    if (pressed == RowButton::remove) list.erase(list.begin() + static_cast<std::ptrdiff_t>(pressed_at));
    if (slot.picker != nullptr) *slot.picker = {};
    return true;
}

/// What follows a field's label.
template <class T>
bool draw_value(const Slot& slot, T& value) {
    if constexpr (requires { control(slot, value); }) {
        return control(slot, value);
    } else if constexpr (Named<T>) {
        auto chosen = static_cast<int>(value);
        const bool changed = choose_name(slot, names_of(value), chosen);
        value = static_cast<T>(chosen);
        return changed;
    } else if constexpr (Optional<T>) {
        bool set = value.has_value();
        const bool toggled = checkbox(slot.part("set"), set);
        tooltip(slot.field.help);
        if (toggled) value = set ? T{std::in_place} : T{};
        if (!value) return toggled;
        ImGui::SameLine();
        return draw_value(slot, *value) || toggled;
    } else if constexpr (List<T>) {
        return draw_list(slot, value);
    } else if constexpr (Choice<T>) {
        const bool changed = draw_kind(slot, value);
        return draw_nested(slot, value) || changed;
    } else {
        static_assert(Record<T>, "A field of this type needs a control in controls.hpp");
        ImGui::NewLine();
        return draw_nested(slot, value);
    }
}

template <class T>
bool draw_field(const Slot& slot, T& value) {
    if constexpr (Record<T>) {
        if (slot.field.key.empty()) return draw_fields(slot, value);
    }
    if constexpr (List<T>) ImGui::Separator();
    form_label(sentence_case(slot.field.key), slot.field.help);
    return draw_value(slot, value);
}

/// Draws the form for `original`, and submits each field that is changed through `reach(edit, member)`.
template <Record T>
void draw_settings(Editor& editor, const std::string& name, const T& original, auto reach) {
    const Id world{editor.world_serial()};
    T copy;
    for_each_setting<T>([&](auto member, const Field&) { copy.*member = original.*member; });
    if (!draw_fields({editor, nullptr, name, {}}, copy)) return;
    for_each_setting<T>([&](auto member, const Field& field) {
        if (copy.*member == original.*member) return;
        editor.submit_gesture(
            "change " + name + " " + std::string{field.key},
            [reach, member, value = copy.*member](Edit& edit) { reach(edit, member) = value; });
    });
}

}  // namespace

bool inspect(Editor& editor, std::string_view name, Tile& tile) {
    return draw_fields({editor, nullptr, std::string{name}, {}}, tile);
}

bool inspect(Editor& editor, std::string_view name, ThingValue& thing, CellPicker& picker) {
    return draw_fields({editor, &picker, std::string{name}, {}}, thing);
}

void draw_world_settings(Editor& editor) {
    draw_settings(
        editor, "world", editor.world(),
        [](Edit & edit, auto member) -> auto& { return edit.field(member); });
}

void draw_room_settings(Editor& editor) {
    const RoomId room = editor.room_id();
    const Id id{number_of(room)};
    form_label("Size", "In cells. In a room larger than the screen's 32×16, the view follows the player.");
    command_button(editor, "room/resize", size_text(editor.room()) + "   Resize…", -1);
    draw_settings(
        editor, "room",
        editor.room(), [room](Edit & edit, auto member) -> auto& { return edit.room(room).*member; });
}

}  // namespace inkmine::editor
