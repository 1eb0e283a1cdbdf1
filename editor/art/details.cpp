#include "editor/art/details.hpp"

#include <inkmine/base/text.hpp>

#include "editor/inspector/inspector.hpp"
#include "editor/ui/widgets.hpp"

#include <utility>

namespace inkmine::editor::art {

using namespace ui;

void Details::draw_symbol(TileRef place) {
    form_label("Symbol",
               "The character that stands for it in the world's file. Rooms that use it follow a change.");
    std::string typed = symbol_text(place.symbol);
    ImGui::SetNextItemWidth(px(36));
    if (!text_field("tile/symbol", typed, {}, ImGuiInputTextFlags_AutoSelectAll)) return;
    for (const char32_t character : to_characters(typed)) {
        const TileSymbol wanted = symbol(character);
        if (wanted == place.symbol) continue;
        editor_.submit("change symbol", [this, place, wanted](Edit& edit) {
            change_symbol(edit, place, wanted);
            open_.choose(TileRef{place.room, wanted});
        });
        return ImGui::ClearActiveID();
    }
}

void Details::draw_tile(TileRef place) {
    Tile tile = tile_of(editor_.world(), place);
    draw_symbol(place);
    ImGui::SameLine();
    bool shared = !place.room;
    if (checkbox("tile/shared", shared, "Shared")) {
        editor_.submit(
            shared ? "share tile" : "unshare tile", [this, place, room = editor_.room_id()](Edit& edit) {
                open_.choose(place.room ? share_tile(edit, place) : unshare_tile(edit, place.symbol, room));
            });
    }
    tooltip(
        "Every room can use a shared tile. Turn this off to make it this room's own; other rooms that use it "
        "keep copies.");
    if (inspect(editor_, "tile", tile))
        editor_.submit_gesture("change tile", [place, tile](Edit& edit) { tile_of(edit, place) = tile; });
}

void Details::draw_sprite_name(const std::string& name) {
    form_label("Name", "Whatever uses the sprite follows a change.");
    std::string typed = name;
    const bool changed = text_field("sprite/name", typed);
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) old_name_ = name;
    if (!changed) return;
    const bool taken = typed != old_name_ && editor_.world().find_sprite(typed) != nullptr;
    if (taken || trim(typed).empty()) {
        text(taken ? "Another sprite has that name." : "A sprite needs a name.", colours::warning);
        typed = old_name_;
    }
    if (typed == name) return;
    editor_.submit_gesture("rename sprite", [this, name = name, typed](Edit& edit) {
        rename_sprite(edit, name, typed);
        open_.choose(shown_ = typed);
    });
}

void Details::draw_sprite(const std::string& name) {
    const SpriteSheet& sheet = sheet_of(editor_.world(), name);
    draw_sprite_name(name);

    Size size = sheet.frames[0].size();
    if (size_field("sprite", "Size", size)) {
        if (!unresized_) unresized_ = sheet.frames;
        Frames frames;
        for (const Sprite& frame : *unresized_) frames.push_back(resized(frame, size));
        editor_.submit_gesture("resize sprite",
                               [name = name, frames](Edit& edit) { edit.sprite(name).frames = frames; });
    }

    SpriteSheet::describe([&]<class T>(T SpriteSheet::*member, const Field& field) {
        if constexpr (std::same_as<T, bool>) {
            const std::string key{field.key};
            bool value = sheet.*member;
            form_label(sentence_case(key), field.help);
            if (checkbox("sprite/" + key, value))
                editor_.submit("change sprite", [name = name, member, value](Edit& edit) {
                    edit.sprite(name).*member = value;
                });
            tooltip(field.help);
        }
    });
    form_label("Show in",
               "A sprite has no colour of its own: whatever uses it gives it one. This is only for viewing "
               "it here.");
    colour_field("sprite/ink", open_.sprite_ink);
    if (open_.usage().walks && !sheet.shifted) {
        ImGui::Spacing();
        paragraph("Draw a walker in place, facing right. It is moved and mirrored for you.");
    }
}

void Details::draw() {
    const bool other = std::exchange(shown_, open_.artwork()) != open_.artwork();
    if (other) ++form_;
    if (other || !ImGui::IsAnyItemActive()) unresized_.reset();
    const Id id{form_};
    const TileRef* tile = open_.tile();
    heading(tile != nullptr ? "Tile" : "Sprite");
    ImGui::SameLine();
    paragraph(open_.usage().text());
    if (tile != nullptr) {
        draw_tile(*tile);
    } else {
        draw_sprite(*open_.sprite());
    }
}

}  // namespace inkmine::editor::art
