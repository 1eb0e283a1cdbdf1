// The File and Recent menus, and the ways of replacing the document.

#include "editor/files/files.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>

#include "editor/document/art/art_import.hpp"
#include "editor/ui/imgui.hpp"
#include "samples/samples.hpp"

namespace inkmine::editor {

namespace fs = std::filesystem;

Files::Files(Editor& editor, fs::path settings)
    : editor_{editor},
      settings_{std::move(settings)},
      recent_{settings_},
      autosave_{settings_},
      browser_{editor} {}

Files::~Files() {
    if (may_quit_ || !editor_.document().unsaved()) {
        autosave_.discard();
    } else {
        autosave_.write(editor_.document(), origin());
    }
}

void Files::start(Opened opened) {
    start_editing(std::move(opened), [this] {
        offers_ = RecoveryFile::abandoned(settings_);
        if (question_) {
            question_->answers[0].run = [this] { offer_recovery(); };
        } else {
            offer_recovery();
        }
    });
}

void Files::add_commands() {
    const auto add = [&](std::string name, std::string label, Shortcut shortcut, Action run) -> Command& {
        return editor_.add_command({.name = "file/" + std::move(name),
                                    .menu = Menu::file,
                                    .label = std::move(label),
                                    .shortcut = shortcut,
                                    .run = std::move(run),
                                    .while_typing = true});
    };
    const auto control = [](char32_t letter, bool shift = false) {
        return Shortcut{.letter = letter, .control = true, .shift = shift};
    };
    add("new", "New world", control(U'n'),
        [this] { replace("starting a new world", [] { return Opened{starter_world()}; }); });
    add("open", "Open…", control(U'o'), [this] { browse_to_open(); });
    add("import", "Import a snapshot or tape…", {}, [this] { browse_to_import(); });
    for (const std::string_view sample : sample_names()) {
        add(fmt::format("sample/{}", sample), fmt::format("Open the sample {}", sample), {}, [this, sample] {
            replace("opening the sample", [sample] { return Opened{*find_sample(sample)}; });
        });
    }
    add("save", "Save", control(U's'), [this] { save(); }).starts_group = true;
    add("save-as", "Save as…", control(U's', true), [this] { save_as(); });
    add("revert", "Revert to the saved file", {}, [this] { revert(); }).enabled =
        editor_.document().unsaved() && watch_.known() != Fingerprint::no_file;
    add("recover", "Recover unsaved work…", {}, [this] {
        offers_ = RecoveryFile::abandoned(settings_);
        if (offers_.empty()) editor_.notify("There is no unsaved work to recover");
        offer_recovery();
    });
    add("export", "Export a standalone game…", {}, [this] { begin_export(); }).starts_group = true;
    add("quit", "Quit", control(U'q'), [this] { quit(); }).starts_group = true;
    add_recent_commands();
}

void Files::add_recent_commands() {
    int number = 0;
    for (const fs::path& path : recent_.paths()) {
        editor_.add_command({.name = fmt::format("recent/{}", number++),
                             .menu = Menu::recent,
                             .label = fmt::format("{}  in  {}", path_text(path.filename()),
                                                  short_path_text(path.parent_path())),
                             .run = [this, path] { open_recent(path); },
                             .checked = path == editor_.document().path()});
    }
    editor_.add_command({.name = "recent/clear",
                         .menu = Menu::recent,
                         .label = number > 0 ? "Clear this list" : "Worlds you open or save are listed here",
                         .run = [this] { recent_.clear(); },
                         .enabled = number > 0,
                         .starts_group = true});
}

void Files::draw() {
    for (const Event& event : editor_.events()) {
        if (std::holds_alternative<Quit>(event)) editor_.later([this](Document&) { quit(); });
        if (const auto* dropped = std::get_if<FileDropped>(&event)) drop(dropped->path);
        if (std::holds_alternative<RedrawNeeded>(event))
            next_look_ = editor_.now();  // This event also comes when the window regains the focus.
    }
    if (may_quit_) return;
    const Seconds due = autosave_.update(editor_.document(), origin(), editor_.now());
    if (due != Seconds::max()) editor_.wake_in(due - editor_.now());
    if (const auto failure = autosave_.take_failure())
        editor_.show_error("No recovery file is being kept, so save often: " + *failure);
    watch_file();

    if (question_) return draw_question(editor_, question_);
    if (export_dialog_.is_open()) return export_dialog_.draw(editor_);
    browser_.draw();
}

void Files::start_editing(Opened opened, Action then) {
    editor_.later([this, opened = std::move(opened), then = std::move(then)](Document& document) mutable {
        const fs::path& path = opened.origin.path;
        const bool reloaded = !path.empty() && path == document.path();
        editor_.replace_world(std::move(opened.world), path);
        if (opened.unsaved) document.mark_unsaved();
        autosave_.discard();
        watch_ = {path, opened.origin.version};
        imported_from_ = opened.imported_from;
        if (is_present(path)) recent_.add(path);

        if (!reloaded) exported_to_.clear();

        if (!opened.report.empty()) {
            opened.report.emplace_back("It has no world file until you save it.");
            question_ = Question{"imported",
                                 "Imported " + quoted_name(imported_from_),
                                 std::move(opened.report),
                                 {{"ok", "OK", "Start editing", {}, Key::enter}}};
        }
        if (then) then();
    });
}

void Files::ask_to_save_before(std::string_view doing, const Action& action) {
    if (!editor_.document().unsaved()) return action();
    question_ =
        Question{"unsaved",
                 fmt::format("Save before {}?", doing),
                 {fmt::format("There are unsaved changes in {}.", quoted_name(editor_.document().path()))},
                 {{"save", "Save", "Save, then carry on", [this, action] { save(action); }, Key::enter},
                  {"discard", "Discard", "Lose the changes and carry on", action},
                  {"cancel", "Cancel", "Go back to editing", {}, Key::escape}}};
}

std::optional<Opened> Files::try_loading(const Loader& load) {
    try {
        return load();
    } catch (const Error& error) {
        question_ = Question{"open-failed",
                             "The file cannot be opened",
                             {error.what(), "The world you are editing is as it was."},
                             {{"ok", "OK", "Go back to editing", {}, Key::enter}}};
        return {};
    }
}

void Files::replace(std::string_view doing, const Loader& load) {
    // Try the file first, so that nobody gives up work for one that does not open. It is read again after the
    // question, since the user may have saved over it.
    if (editor_.document().unsaved() && !try_loading(load)) return;
    ask_to_save_before(doing, [this, load] {
        if (auto opened = try_loading(load)) start_editing(std::move(*opened));
    });
}

void Files::open(const fs::path& path) {
    replace("opening another world", [path] { return open_file(path); });
}

void Files::open_recent(const fs::path& path) {
    if (!is_present(path)) recent_.remove(path);
    open(path);
}

void Files::browse_to_open() {
    browser_.open({"Open a world", openable_extensions(), folder()},
                  [this](const fs::path& path) { open(path); });
}

void Files::browse_to_import() {
    browser_.open(
        {"Import a Manic Miner or Jet Set Willy game", game_extensions(), folder()},
        [this](const fs::path& path) { replace("importing", [path] { return open_import(path); }); });
}

void Files::drop(const fs::path& path) {
    if (question_ || ui::dialog_open()) return editor_.show_error("Close the dialog before dropping a file");
    editor_.later([this, path](Document&) {
        if (!has_extension(path, art::import_extensions())) return open(path);
        editor_.import_art(path);
    });
}

void Files::revert() {
    question_ = Question{
        "revert",
        "Revert to the saved file?",
        {fmt::format("Your unsaved changes in {} will be lost.", quoted_name(editor_.document().path())),
         "This cannot be undone."},
        {{"save", "Save a copy…", "Keep the changes in another file, then revert",
          [this, path = editor_.document().path()] { save_as([this, path] { open(path); }); }},
         {"discard", "Discard", "Lose the changes and read the file again", [this] { reload(); }},
         {"cancel", "Cancel", "Go back to editing", {}, Key::escape}}};
}

void Files::reload() {
    if (auto opened = try_loading([this] { return open_file(editor_.document().path()); }))
        start_editing(std::move(*opened), [this] {
            editor_.notify("Read " + quoted_name(editor_.document().path()) + " again");
        });
}

void Files::quit() {
    browser_.close();
    offers_.clear();
    // If the system is shutting down, it will not wait for an answer.
    if (editor_.document().unsaved()) autosave_.write(editor_.document(), origin());
    ask_to_save_before("quitting", [this] {
        autosave_.discard();
        may_quit_ = true;
    });
}

fs::path Files::folder() const {
    const fs::path& own = editor_.document().path();
    if (!own.empty()) return own.parent_path();
    if (!imported_from_.empty()) return imported_from_.parent_path();
    return recent_.paths().empty() ? fs::path{} : recent_.paths()[0].parent_path();
}

std::string Files::quoted_name(const fs::path& path) {
    return path.empty() ? "the untitled world" : "\"" + path_text(path.filename()) + "\"";
}

}  // namespace inkmine::editor
