// Saving, and what happens when the file changes under the editor.

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>

#include "editor/files/files.hpp"
#include "editor/ui/imgui.hpp"

namespace inkmine::editor {
namespace {

namespace fs = std::filesystem;

constexpr Seconds time_between_looks{3};

}  // namespace

void Files::save(const Action& then) {
    const fs::path path = editor_.document().path();
    if (path.empty()) return save_as(then);
    if (!watch_.holds_other_work()) return write(path, then);
    editor_.later(&Document::mark_unsaved);
    question_ = Question{
        "conflict",
        "Replace the other changes?",
        {quoted_name(path) + " has been changed by something else since you opened or saved it.",
         "Saving here would lose those changes. Saving under another name keeps both versions."},
        {{"save-as", "Save as…", "Keep both versions", [this, then] { save_as(then); }},
         {"replace", "Replace", "Write yours over the file", [this, path, then] { write(path, then); }},
         {"cancel", "Cancel", "Go back to editing", {}, Key::escape}}};
}

void Files::save_as(const Action& then) {
    const fs::path& path = editor_.document().path();
    browser_.open({.title = "Save the world as",
                   .extensions = world_extensions(),
                   .folder = folder(),
                   .name = path.empty() ? suggested_file_name(editor_.world()) : path_text(path.filename()),
                   .mode = FileBrowser::Mode::save},
                  [this, then](const fs::path& chosen) { write(chosen, then); });
}

void Files::write(const fs::path& path, const Action& then) {
    editor_.later([this, path, then](Document& document) {
        try {
            if (same_file(path, imported_from_))
                fail("{}: this would replace the game that was imported", path_text(path));
            document.save(path);
        } catch (const Error& error) {
            question_ =
                Question{"save-failed",
                         "The world was not saved",
                         {error.what(), "Your work is still here, and no file is half written."},
                         {{"save-as", "Save as…", "Try another name or folder", [this] { save_as(); }},
                          {"ok", "OK", "Go back to editing", {}, Key::enter}}};
            return;
        }
        watch_ = {path, file_fingerprint(path)};
        autosave_.discard();
        recent_.add(path);
        editor_.notify("Saved " + short_path_text(path));
        if (then) then();
    });
}

void Files::watch_file() {
    if (editor_.document().path().empty()) return;
    // Do not interrupt a dialog, a drag or a playtest. A frame is drawn when any of those ends, so this need
    // not ask for one.
    if (question_ || browser_.is_open() || ui::dialog_open() || ImGui::IsAnyMouseDown() ||
        editor_.tab() == Tab::playtest)
        return;
    if (editor_.now() >= next_look_) {
        next_look_ = editor_.now() + time_between_looks;
        const FileWatch::Change change = watch_.poll();
        if (change == FileWatch::Change::rewritten) report_rewritten();
        if (change == FileWatch::Change::deleted) report_deleted();
        // The editor now holds the only copy of this version.
        if (change != FileWatch::Change::none) editor_.later(&Document::mark_unsaved);
    }
    editor_.wake_in(next_look_ - editor_.now());
}

void Files::report_rewritten() {
    const fs::path& path = editor_.document().path();
    question_ = Question{"changed",
                         "The file has changed",
                         {quoted_name(path) + " has been changed by something else."},
                         {{"keep",
                           "Keep mine",
                           "Go on editing your version; saving will ask before it replaces the file",
                           {},
                           Key::escape}}};
    try {
        (void)open_file(path);
        question_->paragraphs.emplace_back(
            editor_.document().unsaved() ? "Reloading shows that version, and loses your unsaved changes."
                                         : "Reloading shows that version. You have no unsaved changes.");
        question_->answers.insert(question_->answers.begin(),
                                  {"reload", "Reload", "Edit the version in the file", [this] { reload(); }});
    } catch (const Error& error) {
        question_->paragraphs.push_back(fmt::format("It no longer opens: {}", error.what()));
    }
}

void Files::report_deleted() {
    question_ = Question{"deleted",
                         "The file has gone",
                         {quoted_name(editor_.document().path()) + " has been deleted or moved.",
                          "The world is still here, and counts as unsaved."},
                         {{"save", "Save it again", "Write the file where it was", [this] { save(); }},
                          {"keep", "Not now", "Go back to editing", {}, Key::escape}}};
}

}  // namespace inkmine::editor
