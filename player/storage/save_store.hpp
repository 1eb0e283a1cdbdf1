#pragma once
#include <inkmine/base/storage.hpp>

#include "player/storage/saved_game.hpp"

namespace inkmine::player {

/// One world's saved game and high score.
class SaveStore {
public:
    /// `origin` tells worlds apart, and stays the same when they are edited: a name, or a file's full path.
    SaveStore(std::shared_ptr<Storage> storage, std::string_view origin);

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

    /// What the saved game and the high score are called in the storage.
    [[nodiscard]] std::string game_name() const { return "games/" + stem_ + ".save"; }
    [[nodiscard]] std::string score_name() const { return "games/" + stem_ + ".score"; }

private:
    std::shared_ptr<Storage> storage_;
    std::string stem_;
};

}  // namespace inkmine::player
