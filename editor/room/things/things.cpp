#include "editor/room/things/things.hpp"

#include "editor/core/usual_commands.hpp"
#include "editor/document/art/stock_art.hpp"
#include "editor/document/things/changing.hpp"
#include "editor/document/things/default_look.hpp"
#include "editor/document/things/kinds.hpp"
#include "editor/document/things/locks.hpp"

#include <fmt/core.h>

namespace inkmine::editor {
namespace {

std::string step_label(std::string_view verb, const ThingValue& thing) {
    return fmt::format("{} {}", verb, kind_name(thing));
}

}  // namespace

void Things::deactivate() {
    take_move_tool();
    active_ = false;
    editor_.select({});
}

void Things::take_move_tool() {
    active_ = true;
    placing_.reset();
    awaiting_destination_.reset();
    picker_ = {};
    drag_.reset();
}

void Things::follow_focus() {
    if (awaiting_destination_ && find_teleport(editor_.world(), *awaiting_destination_) == nullptr)
        awaiting_destination_.reset();
    if (focus() == focus_) return;
    if (editor_.world_serial() != focus_.world_serial)
        last_used_.clear(), placing_.reset(), awaiting_destination_.reset();
    focus_ = focus();
    picker_ = {};
    drag_.reset();
    if (editor_.selection() != Thing{}) active_ = true;
}

void Things::select(Thing thing) {
    editor_.select(thing);
    follow_focus();
}

void Things::go_to(ThingAt at) {
    editor_.go_to_room(at.room);
    editor_.later([this, at](Document&) { take_move_tool(), select(at.thing); });
}

void Things::begin_placing(const ThingValue& blank) {
    take_move_tool();
    select({});
    const auto last = last_used_.find(model_kind(blank));
    placing_ = with_default_look(editor_.world(), editor_.room(), blank,
                                 last != last_used_.end() ? &last->second : nullptr);
}

void Things::step_back() {
    if (awaiting_destination_) return go_to(*awaiting_destination_);
    if (!awaits_click()) select({});
    take_move_tool();
}

void Things::add(std::string_view verb, ThingValue thing, std::string field_to_pick) {
    const std::string label = step_label(verb, thing);
    editor_.later([this, label, room = editor_.room_id(), thing = std::move(thing),
                   field = std::move(field_to_pick)](Document& document) {
        Thing added;
        document.edit(label, [&](Edit& edit) {
            added = add_thing(edit.room(room), thing);
            adopt_stock_sprites(edit, thing);
        });
        select(added);
        picker_ = {.field = field};
        last_used_.insert_or_assign(kind_name(thing), thing);
    });
}

void Things::add_copy(std::string_view verb, ThingValue thing, std::optional<Point> near) {
    const World& world = editor_.world();
    const Room& room = editor_.room();
    const std::vector<Part> parts = shape_of(world, room, thing).parts;
    const Rect box = parts.empty() ? Rect{} : parts[0].box;
    const auto hides = [&](Thing other) {
        const std::optional<ThingValue> value = find_thing(room, other);
        if (!value || kind_name(*value) != kind_name(thing)) return false;
        return std::ranges::count(shape_of(world, room, *value).parts, box, &Part::box) > 0;
    };
    Point by;
    if (near) {
        by = *near - Point{box.x + box.width / 2, box.y + box.height / 2};
    } else if (std::ranges::any_of(things_of(room), hides)) {
        by.x = box.right() + 16 <= room.cells.area().box().width ? 16 : -16;
    }
    take_move_tool();
    add(verb, dragged(world, room, std::move(thing), by, Snap::cells));
}

void Things::change(std::string_view verb, ThingValue thing) {
    thing = as_stored(editor_.room(), editor_.selection(), std::move(thing));
    if (thing == selected()) return;
    last_used_.insert_or_assign(kind_name(thing), thing);
    editor_.submit_gesture(step_label(verb, thing), [at = focus(), thing](Edit& edit) {
        change_thing(edit, {at.room, at.thing}, thing);
    });
}

void Things::remove() {
    const std::optional<ThingValue> thing = selected();
    if (!thing) return;
    editor_.submit(step_label("delete", *thing),
                   [at = focus()](Edit& edit) { remove_thing(edit.room(at.room), at.thing); });
    select({});
}

void Things::reorder(int step) {
    const Thing other{editor_.selection().kind, editor_.selection().index + step};
    const std::optional<ThingValue> thing = selected();
    if (!thing || !find_thing(editor_.room(), other)) return;
    editor_.submit(step_label("reorder", *thing),
                   [at = focus(), other](Edit& edit) { swap_things(edit.room(at.room), at.thing, other); });
    select(other);
}

void Things::add_commands() {
    follow_focus();
    editor_.add_command({.name = "tool/move",
                         .menu = Menu::tools,
                         .label = "Select and move things",
                         .shortcut = {.letter = U'v'},
                         .run = [this] { take_move_tool(); },
                         .checked = active_ && !placing_});
    if (!active_) return;
    add_editing_commands();
    add_nudge_commands();
}

void Things::add_editing_commands() {
    const Thing thing = editor_.selection();
    const bool held = thing != Thing{} && !drag_;
    const bool in_list = thing.kind != Thing::Kind::start && thing.kind != Thing::Kind::portal;
    const auto beside = [&](int step) {
        return held && find_thing(editor_.room(), {thing.kind, thing.index + step});
    };
    const auto command = [&](const char* name, const char* label, Shortcut keys, bool enabled,
                             std::function<void()> run) -> Command& {
        return add_edit_command(editor_, std::string{"thing/"} + name, label, keys, enabled, std::move(run));
    };
    const auto control = [](char32_t letter) { return Shortcut{.letter = letter, .control = true}; };
    const auto copy = [this] {
        clipboard_ = selected();
        // Wherever it is pasted, a teleport leads where it did.
        if (auto* room = clipboard_ ? destination_room(*clipboard_) : nullptr)
            *room = room->value_or(editor_.room_id());
    };
    command("cut", "Cut", control(U'x'), held, [this, copy] { copy(), remove(); }).starts_group = true;
    command("copy", "Copy", control(U'c'), held, copy);
    command("paste", "Paste", control(U'v'), clipboard_ && !drag_, [this] {
        if (clipboard_) add_copy("paste", *clipboard_, editor_.room_pointer());
    });
    command("duplicate", "Duplicate", control(U'd'), held && in_list, [this] {
        if (const auto original = selected()) add_copy("duplicate", *original, {});
    });
    command("delete", "Delete", {.key = Key::forward_delete}, held, [this] { remove(); });
    command("delete-2", "Delete", {.key = Key::backspace}, held, [this] { remove(); }).menu = Menu::none;
    const std::optional<ThingValue> value = selected();
    for (const Axis axis : {Axis::x, Axis::y}) {
        const bool across = axis == Axis::x;
        command(across ? "flip-across" : "flip-down", across ? "Flip left to right" : "Flip top to bottom",
                {.letter = across ? U'x' : U'y'}, held && value && turned(*value, axis) != *value,
                [this, axis] {
                    if (const auto original = selected()) change("flip", turned(*original, axis));
                })
            .starts_group = across;
    }
    command("earlier", "Move up the list", {.key = Key::page_up, .control = true}, beside(-1), [this] {
        reorder(-1);
    }).starts_group = true;
    command("later", "Move down the list", {.key = Key::page_down, .control = true}, beside(1),
            [this] { reorder(1); });
    command("back",
            placing_         ? "Stop placing"
            : awaits_click() ? "Stop picking"
                             : "Select nothing",
            {.key = Key::escape}, awaits_click() || thing != Thing{}, [this] { step_back(); });
}

void Things::add_nudge_commands() {
    for (const Edge edge : all_edges) {
        for (const Snap snap : {Snap::cells, Snap::fine}) {
            const auto nudge = [this, step = step_towards(edge), snap] {
                const std::optional<ThingValue> thing = selected();
                if (!thing) return;
                const Point size = snap == Snap::fine
                                       ? shape_of(editor_.world(), editor_.room(), *thing).grain
                                       : Point{8, 8};
                change("nudge", dragged(editor_.world(), editor_.room(), *thing,
                                        {step.column * size.x, step.row * size.y}, Snap::fine));
            };
            editor_.add_command(
                {.name = fmt::format("thing/nudge-{}{}", name_of(edge), snap == Snap::fine ? "-fine" : ""),
                 .shortcut = {.key = arrow_key(edge), .shift = snap == Snap::fine},
                 .run = nudge,
                 .enabled = editor_.selection() != Thing{} && !drag_,
                 .repeats = true});
        }
    }
}

}  // namespace inkmine::editor
