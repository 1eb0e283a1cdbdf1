#pragma once
#include <inkmine/world/world.hpp>

#include "exporter/write_files.hpp"

namespace inkmine::exporter {

/// What a folder holds, and which of those files earlier exports wrote.
class FolderContents {
public:
    /// `world` is the one to be exported, and `source` its file. Throws a std::system_error or an Error.
    FolderContents(std::filesystem::path folder, const World& world, const std::filesystem::path& source);

    [[nodiscard]] bool holds_only_other_files() const { return !names_.empty() && games_.empty(); }
    /// Whether the file is an exported game, its zip, or an unedited text that was exported with one.
    [[nodiscard]] bool was_exported(const std::string& name) const;
    /// The files of this world's last export that `files` take the place of, though under other names.
    [[nodiscard]] std::vector<std::string> superseded_by(const std::vector<ExportFile>& files) const;
    /// Another world's game that would lose a file to `files`, or that has had the folder to itself.
    [[nodiscard]] std::optional<std::string> other_game(const std::vector<ExportFile>& files) const;

private:
    struct Game {
        std::string name, marks;
        bool same_world = false;
    };

    [[nodiscard]] bool wrote(const Game& game, const std::string& name) const;
    /// Whether the game still has its own name, and `files` are its next version or would replace
    /// one of its own.
    [[nodiscard]] bool is_replaced(const Game& game, const std::vector<ExportFile>& files) const;

    std::filesystem::path folder_;
    std::vector<std::string> names_;
    std::vector<Game> games_;
};

}  // namespace inkmine::exporter
