#pragma once
#include "player/storage/saved_game.hpp"

#include <filesystem>

namespace inkmine::player {

/// One world's saved game and high score, in two files under the settings folder.
class SaveStore {
public:
    /// `origin` tells worlds apart, and stays the same when they are edited: a name, or a file's full path.
    /// With an empty `settings` folder, nothing can be kept.
    SaveStore(const std::filesystem::path& settings, std::string_view origin);

    /// Whether there is a saved game, even one that cannot be read.
    [[nodiscard]] bool has_game() const;
    /// These throw an Error that gives the cause. A failed save leaves the last one whole.
    [[nodiscard]] SavedGame load_game() const;
    void save_game(const SavedGame& saved) const;
    void discard_game() const;

    /// 0 if there is none, or it cannot be read.
    [[nodiscard]] int high_score() const;
    /// Keeps the score if it is the highest. Throws an Error if it cannot.
    void offer_score(int score) const;

    [[nodiscard]] const std::filesystem::path& game_file() const { return game_file_; }

private:
    std::filesystem::path game_file_, score_file_;
};

/// As `write_file`, but makes the folder if need be. An empty path means that there is no settings folder.
void keep_file(const std::filesystem::path& path, std::string_view text);

}  // namespace inkmine::player
