// The controls for fields that name something else in the world.

#include "editor/document/art/artwork.hpp"
#include "editor/document/rooms/painting.hpp"
#include "editor/document/rooms/rooms.hpp"
#include "editor/document/things/locks.hpp"
#include "editor/document/things/patrollers.hpp"
#include "editor/document/things/thing_shape.hpp"
#include "editor/inspector/controls.hpp"
#include "editor/ui/icons.hpp"
#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

#include <set>

namespace inkmine::editor {
namespace {

using namespace ui;

struct Option {
    std::string key, label;
    const Sprite* picture = nullptr;
    Attribute colours = Attribute::of(Colour::white, Colour::black, true);
};

/// Draws the rows of an open drop-down, calling `option_at` only for those in view. Returns the one that was
/// clicked.
std::optional<int> option_rows(const Slot& slot, int count, int current, bool pictures,
                               const std::function<Option(int)>& option_at) {
    const float height = pictures ? px(32) : ImGui::GetTextLineHeight();
    const float pitch = height + ImGui::GetStyle().ItemSpacing.y;
    if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(pitch * static_cast<float>(std::max(0, current - 4)));
    std::optional<int> clicked;
    ImGuiListClipper clipper;
    clipper.Begin(count, pitch);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Option option = option_at(i);
            const Id id{i};
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            if (list_item(slot.part(option.key), option.label, i == current, pictures ? height + px(8) : 0,
                          height))
                clicked = i;
            if (option.picture != nullptr)
                draw_swatch(*option.picture, corner, corner + ImVec2{height, height}, option.colours);
        }
    }
    return clicked;
}

/// What it means to leave a reference empty.
std::string none_label(const Slot& slot) {
    if (slot.field.key == "to" && slot.editor.room_id() == slot.editor.world().rooms.back().id)
        return "The end: it wins";
    constexpr std::array<std::pair<Text, Text>, 7> defaults{{{"player", "The world's"},
                                                             {"start-room", "The first"},
                                                             {"font", "Built in"},
                                                             {"title-room", "The start room"},
                                                             {"room", "This room"},
                                                             {"squashed", "Pressed flat"},
                                                             {"to", "The next room"}}};
    for (const auto& [key, label] : defaults) {
        if (key == slot.field.key) return std::string{label};
    }
    return "None";
}

bool none_row(const Slot& slot, bool selected) {
    return list_item(slot.part("none"), none_label(slot), selected);
}

/// A drop-down after the current option's picture, with room for some buttons after it. It takes a line of
/// its own if the option's label would be cut beside the field's.
void option_list(const Slot& slot, const Option& current, int buttons, const std::function<void()>& rows) {
    const float side = ImGui::GetFrameHeight();
    const int squares = 1 + buttons + (current.picture != nullptr ? 1 : 0);
    if (text_width(current.label) + static_cast<float>(squares) * (side + px(3)) + px(8) >
        ImGui::GetContentRegionAvail().x)
        ImGui::NewLine();
    if (current.picture != nullptr) {
        ImGui::Dummy({side, side});
        draw_swatch(*current.picture, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), current.colours);
        ImGui::SameLine(0, px(3));
    }
    leave_room_for_buttons(buttons);
    drop_down(slot.name, current.label, rows);
    tooltip(slot.field.help);
}

Option missing(const std::string& name) {
    return {.label = name.empty() ? "Choose…" : name + " (missing)"};
}

Option sprite_option(const std::string& name, const SpriteSheet& sheet) {
    return {name, name, sheet.frames.empty() ? nullptr : &sheet.frames[is_font(&sheet) ? 'A' - ' ' : 0]};
}

Option room_option(const Room& room) {
    return {std::to_string(number_of(room.id)), room_title(room)};
}

Option tile_option(const Tile& tile) {
    const std::string key = symbol_text(tile.symbol);
    return {key, tile.name.empty() ? key : tile.name, art::frames_of(tile).data(), tile.attribute()};
}

bool choose_sprite(const Slot& slot, std::optional<SpriteRef>& value, bool may_be_none) {
    const std::optional<SpriteRef> before = value;
    const World& world = slot.editor.world();
    const SpriteSheet* sheet = before ? world.find_sprite(before->name) : nullptr;
    const Option shown = sheet != nullptr ? sprite_option(before->name, *sheet)
                         : before         ? missing(before->name)
                                          : Option{.label = none_label(slot)};
    option_list(slot, shown, sheet != nullptr ? 1 : 0, [&] {
        if (may_be_none && none_row(slot, !before)) value.reset();
        std::vector<const SpriteSheets::value_type*> all;
        int current = -1;
        for (const auto& entry : world.sprites) {
            if (&entry.second == sheet) current = static_cast<int>(all.size());
            all.push_back(&entry);
        }
        if (all.empty()) paragraph("Draw a sprite in the Art tab first.");
        if (const auto row = option_rows(slot, static_cast<int>(all.size()), current, true,
                                         [&](int i) { return sprite_option(all[i]->first, all[i]->second); }))
            value = SpriteRef{all[*row]->first};
    });
    if (sheet == nullptr) return value != before;
    ImGui::SameLine(0, px(3));
    if (icon_button(slot.name + "-edit", icons::pencil, "Edit this sprite in the Art tab")) {
        slot.editor.open_sprite(before->name);
        slot.editor.show(Tab::art);
    }
    return value != before;
}

bool choose_room(const Slot& slot, std::optional<RoomId>& value, bool may_be_none) {
    const std::optional<RoomId> before = value;
    const std::vector<Room>& rooms = slot.editor.world().rooms;
    const Room* room = before ? slot.editor.world().find_room(*before) : nullptr;
    const Option shown = room != nullptr ? room_option(*room)
                         : before        ? missing(fmt::format("Room {}", number_of(*before)))
                                         : Option{.label = none_label(slot)};
    option_list(slot, shown, 0, [&] {
        if (may_be_none && none_row(slot, !before)) value.reset();
        const int current = room != nullptr ? static_cast<int>(room - rooms.data()) : -1;
        if (const auto row = option_rows(slot, static_cast<int>(rooms.size()), current, false,
                                         [&](int i) { return room_option(rooms[i]); }))
            value = rooms[*row].id;
    });
    return value != before;
}

/// Edits a required reference with `choose`, which is written for an optional one.
template <class T>
bool choose_required(const Slot& slot, T& value, bool (*choose)(const Slot&, std::optional<T>&, bool)) {
    std::optional<T> chosen = value;
    if (!choose(slot, chosen, false)) return false;
    value = *chosen;
    return true;
}

}  // namespace

bool control(const Slot& slot, SpriteRef& value) {
    return choose_required(slot, value, choose_sprite);
}

bool control(const Slot& slot, std::optional<SpriteRef>& value) {
    return choose_sprite(slot, value, true);
}

bool control(const Slot& slot, RoomId& value) {
    return choose_required(slot, value, choose_room);
}

bool control(const Slot& slot, std::optional<RoomId>& value) {
    return choose_room(slot, value, true);
}

bool control(const Slot& slot, TileSymbol& value) {
    const TileSymbol before = value;
    const World& world = slot.editor.world();
    const Room& room = slot.editor.room();
    const Tile* tile = world.find_tile(room, before);
    option_list(slot, tile != nullptr ? tile_option(*tile) : missing(symbol_text(before)), 0, [&] {
        const std::vector<const Tile*> all = usable_tiles(world, room);
        const auto current = static_cast<int>(std::ranges::find(all, tile) - all.begin());
        if (const auto row = option_rows(slot, static_cast<int>(all.size()), current, true,
                                         [&](int i) { return tile_option(*all[i]); }))
            value = all[*row]->symbol;
    });
    return value != before;
}

bool control(const Slot& slot, FlagRef& value) {
    const FlagRef before = value;
    leave_room_for_buttons(1);
    text_field(slot.name, value.name, "Flag's name");
    tooltip("Type any name to make a new flag. " + std::string{slot.field.help});
    ImGui::SameLine(0, px(3));
    drop_down(slot.part("list"), "", [&] {
        const std::set<std::string> names = flags_of(slot.editor.world());
        const std::vector<std::string> flags{names.begin(), names.end()};
        const auto current = static_cast<int>(std::ranges::find(flags, before.name) - flags.begin());
        const auto option = [&](int i) { return Option{"list/" + flags[i], flags[i]}; };
        if (const auto row = option_rows(slot, static_cast<int>(flags.size()), current, false, option))
            value.name = flags[*row];
    });
    tooltip("The flags that this world uses");
    return value != before;
}

bool control(const Slot& slot, std::optional<TuneRef>& value) {
    const std::optional<TuneRef> before = value;
    const std::vector<Tune>& tunes = slot.editor.world().tunes;
    const Tune* tune = before ? slot.editor.world().find_tune(before->name) : nullptr;
    const auto option = [&](int i) { return Option{tunes[i].name, tunes[i].name}; };
    const int current = tune != nullptr ? static_cast<int>(tune - tunes.data()) : -1;
    option_list(
        slot,
        tune != nullptr ? option(current)
        : before        ? missing(before->name)
                        : Option{.label = none_label(slot)},
        0, [&] {
            if (none_row(slot, !before)) value.reset();
            if (tunes.empty()) paragraph("Write a tune in the Tunes tab first.");
            if (const auto row = option_rows(slot, static_cast<int>(tunes.size()), current, false, option))
                value = TuneRef{tunes[*row].name};
        });
    return value != before;
}

bool control(const Slot& slot, GuardianRef& value) {
    const GuardianRef before = value;
    const Room& room = slot.editor.room();
    const auto option = [&](int index) {
        const Shape shape = shape_of(slot.editor.world(), room, room.guardians[index]);
        return Option{std::to_string(index), patroller_name(room, index), shape.picture,
                      Attribute::of(shape.ink, Colour::black, true)};
    };
    const std::optional<int> found =
        before.name.empty() ? std::nullopt : find_patroller(room.guardians, before.name);
    option_list(slot, found ? option(*found) : missing(before.name), 0, [&] {
        const std::vector<int> all = patrollers_of(room);
        if (all.empty()) paragraph("Place a patroller in this room first.");
        const auto current = static_cast<int>(std::ranges::find(all, found.value_or(-1)) - all.begin());
        if (const auto row = option_rows(slot, static_cast<int>(all.size()), current, true,
                                         [&](int i) { return option(all[i]); }))
            value.name = patroller_name(room, all[*row]);
    });
    return value != before;
}

}  // namespace inkmine::editor
