#include "editor/art/importer.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>

#include "editor/art/swatch_grid.hpp"
#include "editor/ui/answers.hpp"
#include "editor/ui/widgets.hpp"

#include <utility>

namespace inkmine::editor::art {

using namespace ui;

void Importer::Sheet::cut() {
    tiles.clear(), frames.clear(), error.clear();
    try {
        if (as_tiles) {
            tiles = cut_tiles(picture, name);
        } else {
            frames = cut_frames(picture, frame_size, dark_ink ? InkIs::dark : InkIs::light);
        }
    } catch (const Error& refusal) {
        error = refusal.what();
    }
}

void Importer::add_commands() {
    const auto browse = [this] {
        browser_.open(
            {.title = "Import a PNG sheet, a font or a ROM's font", .extensions = import_extensions()},
            [this](const std::filesystem::path& path) { begin(path); });
    };
    editor_.add_command({.name = "art/import",
                         .menu = Menu::edit,
                         .label = "Import a PNG sheet or a font…",
                         .shortcut = {.letter = U'i', .control = true},
                         .run = browse});
}

void Importer::begin(const std::filesystem::path& path) {
    if (lower_case(path_text(path.extension())) != ".png") {
        return editor_.submit("import font", [this, path](Edit& edit) {
            const std::string name = import_font(edit, path);
            open_.choose(name);
            editor_.notify(fmt::format("{} is now the world's font.", quote(name)));
        });
    }
    Sheet sheet{.picture = load_picture(path), .name = name_from(path)};
    sheet.frame_size = guess_frame_size(sheet.picture.size);
    sheet.as_tiles = sheet.frame_size == tile_size;
    sheet.cut();
    sheet_ = std::move(sheet);
}

void Importer::draw_choices() {
    Sheet& sheet = *sheet_;
    bool changed = false;
    const auto either = [&](Text label, bool& value, Text name, Text yes, Text other_name, Text no) {
        form_label(label);
        if (button(name, yes, px(150), value)) value = true, changed = true;
        ImGui::SameLine(0, px(4));
        if (button(other_name, no, px(150), !value)) value = false, changed = true;
    };
    form_label("Name");
    changed |= text_field("import/name", sheet.name) && sheet.as_tiles;
    either("As", sheet.as_tiles, "import/tiles", "Tiles", "import/sprite", "A sprite's frames");
    if (sheet.as_tiles) {
        either("For", sheet.shared, "import/shared", "Every room", "import/own", "This room");
        form_label("Size");
        ImGui::AlignTextToFramePadding();
        text("8×8, each in its nearest ink and paper", colours::muted);
    } else {
        either("Ink", sheet.dark_ink, "import/dark", "Dark pixels", "import/light", "Light pixels");
        changed |= size_field("import", "Frame size", sheet.frame_size);
    }
    if (changed) sheet.cut();
}

void Importer::draw_preview() {
    const Sheet& sheet = *sheet_;
    const std::size_t count = sheet.tiles.size() + sheet.frames.size();
    text(fmt::format("The picture is {}, and gives {}.", size_text(sheet.picture.size),
                     count_of(count, sheet.as_tiles ? "tile" : "frame")),
         colours::muted);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::bar);
    begin_child("preview", px(0, 200), true);
    ImGui::PopStyleColor();
    if (!sheet.error.empty()) {
        paragraph(sheet.error + ".", colours::error);
        mark("import/error");
    }
    const float side = px(sheet.as_tiles ? 32 : count == 1 ? 160 : 64) + 2 * px(3);
    swatch_grid(static_cast<int>(count), {side, side}, {}, [&](int i) {
        swatch_button(fmt::format("import/preview/{}", i + 1), {side, side},
                      sheet.as_tiles ? sheet.tiles[i].frames[0] : sheet.frames[i],
                      sheet.as_tiles ? sheet.tiles[i].attribute() : Canvas::white_on_black, false);
    });
    ImGui::EndChild();
}

void Importer::finish() {
    if (sheet_->as_tiles) {
        const std::optional<RoomId> room = sheet_->shared ? std::nullopt : std::optional{editor_.room_id()};
        editor_.submit("import tiles", [this, room, tiles = sheet_->tiles](Edit& edit) {
            open_.choose(add_tiles(edit, room, tiles));
        });
    } else {
        editor_.submit("import sprite", [this, name = sheet_->name, frames = sheet_->frames](Edit& edit) {
            open_.choose(add_sprite(edit, name, {.frames = frames}));
        });
    }
}

void Importer::draw_dialogs() {
    if (const auto dropped = editor_.take_art_import()) {
        close_dialogs();
        editor_.later([this, path = *dropped](Document&) { begin(path); });
    }
    browser_.draw();
    if (!sheet_) return;
    dialog("import", "Import a sheet", 560, [this] {
        draw_choices();
        draw_preview();
        const Reply reply = ok_or_cancel(editor_.events(), "import", "Import", sheet_->error.empty());
        if (reply == Reply::yes) finish();
        if (reply != Reply::none) sheet_.reset();
    });
}

}  // namespace inkmine::editor::art
