#pragma once
#include "editor/common/file_browser.hpp"
#include "editor/document/files/autosave.hpp"
#include "editor/files/export_dialog.hpp"
#include "files/recent_files.hpp"

namespace inkmine::editor {

/// New, open, save, export and quit, and everything that keeps them from losing work.
class Files {
public:
    Files(Editor& editor, std::filesystem::path settings);
    Files(const Files&) = delete;
    Files& operator=(const Files&) = delete;
    /// Unless the user chose to quit, as when an exception ends the editor, it leaves a current recovery
    /// file.
    ~Files();

    /// Opens the first world, and offers to recover any work that an editor left behind.
    void start(Opened opened);
    void add_commands();
    /// Handles this frame's Quit and FileDropped events, and draws any dialog.
    void draw();
    [[nodiscard]] bool may_quit() const { return may_quit_; }

private:
    using Action = std::function<void()>;
    using Loader = std::function<Opened()>;

    // Replacing the document.
    void start_editing(Opened opened, Action then = {});
    /// Runs `action` once the document is saved or the user has agreed to lose it. `doing` ends "Save before
    /// …?".
    void ask_to_save_before(std::string_view doing, const Action& action);
    /// If `load` throws an Error, this shows it in a dialog and returns nothing.
    [[nodiscard]] std::optional<Opened> try_loading(const Loader& load);
    void replace(std::string_view doing, const Loader& load);
    void open(const std::filesystem::path& path);
    void open_recent(const std::filesystem::path& path);
    void browse_to_open();
    void browse_to_import();
    void drop(const std::filesystem::path& path);
    void revert();
    void reload();
    void quit();

    // Saving. `then` runs only after a save that succeeded.
    void save(const Action& then = {});
    void save_as(const Action& then = {});
    void write(const std::filesystem::path& path, const Action& then);

    // Exporting.
    void begin_export();
    void browse_to_export();
    void export_to(const std::filesystem::path& target, bool force);

    // Watching over the work.
    void watch_file();
    void report_rewritten();
    void report_deleted();
    void offer_recovery();
    void recover();

    void add_recent_commands();
    [[nodiscard]] Origin origin() const { return {editor_.document().path(), watch_.known()}; }
    /// Where the browser starts.
    [[nodiscard]] std::filesystem::path folder() const;
    /// A file's name in quotes, or "the untitled world".
    [[nodiscard]] static std::string quoted_name(const std::filesystem::path& path);

    Editor& editor_;
    std::filesystem::path settings_, imported_from_, exported_to_;
    RecentFiles recent_;
    Autosave autosave_;
    FileWatch watch_;
    Seconds next_look_{};
    std::vector<RecoveryFile> offers_;  ///< Locked while the user is asked about them, first to last.
    FileBrowser browser_;
    ExportDialog export_dialog_;
    std::optional<Question> question_;
    bool may_quit_ = false;
};

}  // namespace inkmine::editor
