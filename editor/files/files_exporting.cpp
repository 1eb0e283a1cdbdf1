// File > Export.

#include <inkmine/base/file_name.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/world/problems.hpp>

#include "editor/files/files.hpp"
#include "exporter/export.hpp"

namespace inkmine::editor {
namespace {

namespace fs = std::filesystem;

Question notice(std::string name, std::string title, std::vector<std::string> paragraphs) {
    return {std::move(name),
            std::move(title),
            std::move(paragraphs),
            {{"ok", "OK", "Go back to editing", {}, Key::enter}}};
}

}  // namespace

void Files::browse_to_export() {
    try {
        require_playable(editor_.world());
    } catch (const Error& error) {
        question_ = notice("export-failed", "The world cannot be exported yet",
                           {error.what(), "The list of problems leads to each one."});
        return;
    }
    const fs::path suggested = exported_to_.empty()
                                   ? folder() / to_path(file_stem_for(editor_.world().name) + "-game")
                                   : exported_to_;
    browser_.open({.title = "Export the game into a folder",
                   .folder = suggested.parent_path(),
                   .name = path_text(suggested.filename()),
                   .mode = FileBrowser::Mode::folder},
                  [this](const fs::path& chosen) { export_to(chosen, false); });
}

void Files::export_to(const fs::path& target, bool force) {
    try {
        const fs::path game = exporter::export_game(editor_.world(), target,
                                                    {.force = force, .source = editor_.document().path()});
        exported_to_ = target;
        question_ =
            notice("exported", "The game is ready",
                   {short_path_text(game),
                    "Give its folder to a friend. The README.txt there says what their system needs."});
    } catch (const exporter::FolderInUse& error) {
        question_ = Question{
            "export-over",
            "Export into this folder?",
            {error.what(),
             "Files with the names of the game's three would be replaced. The rest would stay."},
            {{"export", "Export", "Write the game there", [this, target] { export_to(target, true); }},
             {"other", "Another folder…", "Choose again", [this] { browse_to_export(); }},
             {"cancel", "Cancel", "Go back to editing", {}, Key::escape}}};
    } catch (const Error& error) {
        question_ =
            notice("export-failed", "The game was not exported", {error.what(), "The folder is as it was."});
    }
}

}  // namespace inkmine::editor
