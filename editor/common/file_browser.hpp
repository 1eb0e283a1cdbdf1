#pragma once
#include <inkmine/system/system.hpp>

#include "editor/common/question.hpp"
#include "files/folder_listing.hpp"

namespace inkmine::editor {

/// A dialog for choosing a file to open or a name to save under. Its widgets are marked "browser/…": typing a
/// name or a path in "browser/name" and pressing Enter chooses it.
class FileBrowser {
public:
    enum class Mode {
        open,
        save,
        folder,  ///< Chooses the folder whose name is typed, even a new one, or else the folder on show.
    };

    struct Request {
        std::string title;
        /// In lower case, such as ".png". In saving, the first is added to a name that has none of them.
        std::vector<std::string> extensions;
        std::filesystem::path folder;  ///< By default the one last looked at, or else the working folder.
        std::string name;              ///< Suggested.
        Mode mode = Mode::open;
    };
    using Chosen = std::function<void(const std::filesystem::path&)>;

    explicit FileBrowser(Editor& editor) : editor_{editor} {}

    /// Shows the dialog. Unless the user cancels, `chosen` is called after a later frame with an absolute
    /// path. In opening, that file exists. In saving, it is new or the user has agreed to replace it.
    void open(Request request, Chosen chosen);
    void close();
    [[nodiscard]] bool is_open() const { return chosen_ != nullptr; }
    /// Call it in every frame, outside other dialogs.
    void draw();

private:
    void show(std::filesystem::path folder);
    void select(int row);
    void accept();
    void accept_for_saving(std::filesystem::path path);
    void finish(const std::filesystem::path& path);
    void create_folder();

    void draw_places();
    void draw_entries();
    void draw_name();
    void draw_buttons();

    Editor& editor_;
    Request request_;
    Chosen chosen_;
    std::filesystem::path folder_;
    std::vector<os::Place> places_;
    std::vector<FolderEntry> entries_;
    std::string name_, error_;
    std::optional<std::string> new_folder_;  ///< Its name, while that is being typed.
    std::optional<Question> question_;
    int selected_ = -1;
    bool all_files_ = false, readable_ = true, take_keyboard_ = false, scroll_to_selected_ = false;
};

}  // namespace inkmine::editor
