#include "editor/art/library.hpp"

#include <inkmine/base/text.hpp>

#include "editor/art/swatch_grid.hpp"
#include "editor/core/command_widgets.hpp"
#include "editor/core/usual_commands.hpp"
#include "editor/document/rooms/painting.hpp"
#include "editor/ui/answers.hpp"
#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace inkmine::editor::art {
namespace {

using namespace ui;

/// For a picture `side` units square, with its frame.
ImVec2 swatch_size(float side) {
    return px(side, side) + px(3, 3) * 2;
}

}  // namespace

void Library::add_commands() {
    const bool any = open_.exists();
    const std::string noun = any && open_.sprite() != nullptr ? "sprite" : "tile";
    add_edit_command(editor_, "art/new-tile", "New tile", {.letter = U't', .control = true}, true, [this] {
        new_tile();
    }).starts_group = true;
    add_edit_command(editor_, "art/new-sprite", "New sprite…",
                     {.letter = U't', .control = true, .shift = true}, true,
                     [this] { new_sprite_ = NewSprite{}; });
    add_edit_command(editor_, "art/duplicate", "Duplicate " + noun, {.letter = U'd', .control = true}, any,
                     [this] { duplicate(); });
    add_edit_command(editor_, "art/delete", "Delete " + noun, {.key = Key::forward_delete, .control = true},
                     any, [this] { ask_to_delete(); });
}

void Library::new_tile() {
    // It takes the room's paper, and a top line so that it can be seen.
    Tile tile{.name = free_tile_name(editor_.world(), editor_.room(), "New tile"),
              .bright = true,
              .frames = {Sprite::from_lines(0xFF)}};
    if (const Tile* background = editor_.world().find_tile(editor_.room(), editor_.room().background))
        tile.paper = background->paper, tile.bright = background->bright;
    if (tile.paper == tile.ink) tile.ink = Colour::black;
    editor_.submit("new tile", [this, tile](Edit& edit) { open_.choose(add_tiles(edit, {}, {tile})); });
}

void Library::duplicate() {
    editor_.submit("duplicate", [this, artwork = open_.artwork()](Edit& edit) {
        if (const auto* name = std::get_if<std::string>(&artwork))
            return open_.choose(add_sprite(edit, *name, sheet_of(edit.world(), *name)));
        const TileRef original = std::get<TileRef>(artwork);
        Tile copy = tile_of(edit.world(), original);
        copy.name = free_tile_name(edit.world(), editor_.room(), tile_title(copy));
        open_.choose(add_tiles(edit, original.room, {copy}));
    });
}

void Library::ask_to_delete() {
    const TileRef* tile = open_.tile();
    const Deletion deletion{open_.artwork(),
                            tile != nullptr ? tile_title(tile_of(editor_.world(), *tile)) : *open_.sprite(),
                            usage_of(editor_.world(), open_.artwork())};
    if (deletion.usage.any()) {
        deletion_ = deletion;
    } else {
        submit_deletion(deletion);
    }
}

void Library::submit_deletion(const Deletion& deletion) {
    const bool tile = std::holds_alternative<TileRef>(deletion.artwork);
    editor_.submit(tile ? "delete tile" : "delete sprite", [this, deletion, tile](Edit& edit) {
        if (tile) {
            delete_tile(edit, std::get<TileRef>(deletion.artwork));
        } else {
            delete_sprite(edit, std::get<std::string>(deletion.artwork), deletion.replacement);
        }
        editor_.notify(fmt::format("Deleted {}. Ctrl+Z brings it back.", quote(deletion.title)));
    });
}

void Library::choose(Artwork artwork) {
    editor_.later([this, artwork = std::move(artwork)](Document&) { open_.choose(artwork); });
}

void Library::draw_tiles(std::optional<RoomId> room, bool reveal) {
    const Id id{room ? "own" : "shared"};
    const std::vector<Tile>& tiles = tiles_of(editor_.world(), room);
    const TileRef* current = open_.exists() ? open_.tile() : nullptr;
    const Tile* selected =
        current != nullptr && current->room == room ? &tile_of(editor_.world(), *current) : nullptr;
    std::optional<int> revealed;
    if (reveal && selected != nullptr) revealed = static_cast<int>(selected - tiles.data());
    swatch_grid(static_cast<int>(tiles.size()), swatch_size(24), revealed, [&](int i) {
        const Tile& tile = tiles[i];
        const bool hidden = !room && resolve(editor_.world(), editor_.room(), tile.symbol)->room;
        const std::string symbol = symbol_text(tile.symbol);
        if (swatch_button((hidden ? "art/hidden-tile/" : "art/tile/") + symbol, swatch_size(24),
                          frames_of(tile)[0], tile.attribute(), &tile == selected) &&
            !hidden)
            choose(TileRef{room, tile.symbol});
        if (hidden)
            ImGui::GetWindowDrawList()->AddLine(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                colours::error, px(2));
        tooltip(fmt::format("{} ({}){}", tile_title(tile), symbol,
                            hidden ? "\nHidden here by this room's tile with the same symbol." : ""));
    });
}

void Library::draw_sprites(bool reveal) {
    const SpriteSheets& sprites = editor_.world().sprites;
    const std::string* current = open_.exists() ? open_.sprite() : nullptr;
    std::optional<int> revealed;
    if (reveal && current != nullptr)
        revealed = static_cast<int>(std::distance(sprites.begin(), sprites.find(*current)));
    auto entry = sprites.begin();
    int position = 0;
    swatch_grid(static_cast<int>(sprites.size()), swatch_size(32), revealed, [&](int i) {
        std::advance(entry, i - std::exchange(position, i));
        const auto& [name, sheet] = *entry;
        if (swatch_button("art/sprite/" + name, swatch_size(32),
                          sheet.frames[is_font(&sheet) ? 'A' - ' ' : 0], Canvas::white_on_black,
                          current != nullptr && *current == name))
            choose(name);
        tooltip(fmt::format("{}\n{}, {}", name, size_text(sheet.frames[0].size()),
                            count_of(sheet.frames.size(), "frame")));
    });
}

void Library::draw() {
    const float half = std::floor((ImGui::GetContentRegionAvail().x - px(4)) / 2);
    const auto pair = [&](Text left, Text left_label, Text right, Text right_label) {
        command_button(editor_, left, left_label, half);
        ImGui::SameLine(0, px(4));
        command_button(editor_, right, right_label, half);
    };
    pair("art/new-tile", "New tile", "art/new-sprite", "New sprite");
    pair("art/duplicate", "Duplicate", "art/delete", "Delete");
    command_button(editor_, "art/import", "Import PNG or font…", -1);

    begin_child("lists", {});
    const bool reveal = std::exchange(revealed_, open_.serial()) != open_.serial();
    heading("This room's tiles");
    if (editor_.room().tiles.empty()) paragraph("None of its own.");
    draw_tiles(editor_.room_id(), reveal);
    heading("Shared tiles");
    if (editor_.world().tiles.empty()) paragraph("None yet. Every room can use these.");
    draw_tiles({}, reveal);
    heading("Sprites");
    if (editor_.world().sprites.empty()) paragraph("None yet. The player, items and guardians need them.");
    draw_sprites(reveal);
    ImGui::EndChild();
}

void Library::draw_new_sprite() {
    constexpr std::array<std::pair<const char*, Size>, 4> presets{
        {{"Item", {8, 8}}, {"Walker", {10, 16}}, {"Guardian", {16, 16}}, {"Backdrop", {256, 64}}}};
    form_label("Name");
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    text_field("new-sprite/name", new_sprite_->name, "sprite");
    form_label("For");
    for (const auto& [label, size] : presets) {
        if (button("new-sprite/" + lower_case(label), label, 0, new_sprite_->size == size))
            new_sprite_->size = size;
        tooltip(size_text(size));
        if (label != presets.back().first) ImGui::SameLine(0, px(4));
    }
    size_field("new-sprite", "Size", new_sprite_->size);
    const Reply reply = ok_or_cancel(editor_.events(), "new-sprite", "Create");
    if (reply == Reply::yes) {
        editor_.submit("new sprite", [this, wanted = *new_sprite_](Edit& edit) {
            open_.choose(add_sprite(edit, wanted.name, {.frames = {Sprite{wanted.size}}}));
        });
    }
    if (reply != Reply::none) new_sprite_.reset();
}

void Library::draw_deletion() {
    const auto* sprite = std::get_if<std::string>(&deletion_->artwork);
    const bool needed = deletion_->usage.needed;
    paragraph(deletion_->usage.text() + (sprite == nullptr ? " The room's background will take its place."
                                         : needed          ? " Choose a sprite to take its place."
                                                           : " The world can do without it."),
              colours::text);
    if (needed) {
        drop_down("delete/replacement", deletion_->replacement.value_or("Choose…"), [&] {
            int row = 0;
            for (const auto& [name, sheet] : editor_.world().sprites) {
                if (name == *sprite) continue;
                const Id id{row++};  // ImGui takes names that are alike after a "###" for one.
                if (list_item("delete/with/" + name, name, name == deletion_->replacement, px(24)))
                    deletion_->replacement = name;
                const ImVec2 min = ImGui::GetItemRectMin() + px(2, 2);
                draw_swatch(sheet.frames[0], min, min + px(18, 18), Canvas::white_on_black);
            }
        });
    }
    const Reply reply = ok_or_cancel(editor_.events(), "delete", "Delete", !needed || deletion_->replacement);
    if (reply == Reply::yes) submit_deletion(*deletion_);
    if (reply != Reply::none) deletion_.reset();
}

void Library::draw_dialogs() {
    if (new_sprite_) dialog("new-sprite", "New sprite", 440, [this] { draw_new_sprite(); });
    if (deletion_)
        dialog("delete", fmt::format("Delete {}?", quote(deletion_->title)), 420,
               [this] { draw_deletion(); });
}

}  // namespace inkmine::editor::art
