#include "exporter/folder_contents.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>

#include "exporter/game_files.hpp"
#include "exporter/marks.hpp"

#include <algorithm>

namespace inkmine::exporter {

namespace fs = std::filesystem;

FolderContents::FolderContents(fs::path folder, const World& world, const fs::path& source)
    : folder_{std::move(folder)} {
    if (!fs::exists(folder_)) return;
    if (!fs::is_directory(folder_)) fail("{}: this is a file, and a folder is needed", path_text(folder_));
    for (const fs::directory_entry& entry : fs::directory_iterator{folder_}) {
        const std::string name = path_text(entry.path().filename());
        if (name.starts_with(".inkmine-")) continue;  // Left by a write that was killed.
        names_.push_back(name);
        if (entry.is_symlink()) continue;
        const auto marks = name == page_name ? marks_of_page(entry.path()) : marks_of_program(entry.path());
        if (marks) games_.push_back({name, *marks, marks_version_of(*marks, world, source)});
    }
}

bool FolderContents::wrote(const Game& game, const std::string& name) const {
    constexpr std::size_t max_text_bytes = std::size_t{1} << 20;
    if (name == game.name) return true;
    const fs::path path = folder_ / to_path(name);
    if (!fs::is_regular_file(fs::symlink_status(path))) return false;
    // A zip holds its page, which therefore cannot know the zip's contents.
    if (name.ends_with(".zip")) return has_mark(game.marks, file_mark(name));
    return fs::file_size(path) <= max_text_bytes &&
           has_mark(game.marks, file_mark(name, read_file(path, max_text_bytes)));
}

bool FolderContents::was_exported(const std::string& name) const {
    return std::ranges::any_of(games_, [&](const Game& game) { return wrote(game, name); });
}

bool FolderContents::is_replaced(const Game& game, const std::vector<ExportFile>& files) const {
    if (!has_mark(game.marks, file_mark(game.name))) return false;
    // A world's games for different systems do not replace each other.
    if (game.same_world) return to_path(game.name).extension() == to_path(files.back().name).extension();
    // Every program has the same LICENCES.txt, so only the README tells which was exported last.
    return std::ranges::any_of(files, [&](const ExportFile& file) {
        return (file.name == page_name || file.name == read_me_name) && wrote(game, file.name);
    });
}

std::vector<std::string> FolderContents::superseded_by(const std::vector<ExportFile>& files) const {
    std::vector<std::string> old;
    for (const Game& game : games_) {
        if (!game.same_world || !is_replaced(game, files)) continue;
        for (const std::string& name : names_) {
            if (name == game.name || (name.ends_with(".zip") && wrote(game, name))) old.push_back(name);
        }
    }
    return old;
}

std::optional<std::string> FolderContents::other_game(const std::vector<ExportFile>& files) const {
    const bool shared = std::ranges::any_of(games_, &Game::same_world);
    for (const Game& game : games_) {
        const bool alone = !shared && has_mark(game.marks, file_mark(game.name));
        if (!game.same_world && (alone || game.name == files.back().name || is_replaced(game, files)))
            return game.name;
    }
    return {};
}

}  // namespace inkmine::exporter
