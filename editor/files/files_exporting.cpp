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

void Files::begin_export() {
    try {
        require_playable(editor_.world());
    } catch (const Error& error) {
        question_ = notice("export-failed", "The world cannot be exported yet",
                           {error.what(), "The list of problems leads to each one."});
        return;
    }
    export_dialog_.open([this] { browse_to_export(); });
}

void Files::browse_to_export() {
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
    std::string written;
    try {
        std::vector<std::string> paragraphs{short_path_text(target)};
        for (const exporter::System system : export_dialog_.chosen()) {
            const fs::path game =
                exporter::export_game(editor_.world(), target, {system, force, editor_.document().path()});
            const std::string name = path_text(game.filename());
            written += (written.empty() ? "" : ", ") + name;
            paragraphs.push_back(fmt::format("{}: {}", name, export_dialog_.advice_for(system)));
        }
        exported_to_ = target;
        question_ = notice("exported", "The game is ready", std::move(paragraphs));
    } catch (const exporter::FolderInUse& error) {
        question_ = Question{
            "export-over",
            "Export into this folder?",
            {error.what(), "Files with the same names as the game's would be replaced. The rest would stay."},
            {{"export", "Export", "Write the game there", [this, target] { export_to(target, true); }},
             {"other", "Another folder…", "Choose again", [this] { browse_to_export(); }},
             {"cancel", "Cancel", "Go back to editing", {}, Key::escape}}};
    } catch (const Error& error) {
        question_ = notice("export-failed", "The game was not exported",
                           {error.what(), written.empty() ? "The folder is as it was."
                                                          : "Only this was written: " + written});
    }
}

}  // namespace inkmine::editor
