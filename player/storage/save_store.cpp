#include "player/storage/save_store.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/text.hpp>

#include "player/storage/words.hpp"

namespace inkmine::player {
namespace {

/// Such as "mine-1c9f02aa": a hint for people, and a digest that tells origins apart.
std::string file_stem(std::string_view origin) {
    const std::string name = lower_case(path_text(to_path(origin).filename()));
    std::string hint = name.substr(0, std::min<std::size_t>(name.find('.'), 32));
    std::erase_if(hint, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-'; });
    return fmt::format("{}-{}", hint.empty() ? "world" : hint, digest(origin));
}

}  // namespace

SaveStore::SaveStore(std::shared_ptr<Storage> storage, std::string_view origin)
    : storage_{std::move(storage)}, stem_{file_stem(origin)} {}

bool SaveStore::has_game() const {
    return storage_->has(game_name());
}

SavedGame SaveStore::load_game() const {
    const std::optional<std::string> text = storage_->read(game_name(), max_saved_game_bytes);
    return naming(stem_ + ".save", [&] {
        if (!text) fail("cannot read: there is no such file");
        return SavedGame::parse(*text);
    });
}

void SaveStore::save_game(const SavedGame& saved) const {
    storage_->write(game_name(), saved.text());
}

void SaveStore::discard_game() const {
    storage_->remove(game_name());
}

int SaveStore::high_score() const {
    constexpr std::size_t most_bytes = 64;
    try {
        const std::string text = storage_->read(score_name(), most_bytes).value_or("");
        return std::max(0, whole_number(trim(without_mark(text))).value_or(0));
    } catch (const Error&) {
        return 0;
    }
}

void SaveStore::offer_score(int score) const {
    if (score > high_score()) storage_->write(score_name(), fmt::format("{}\n", score));
}

}  // namespace inkmine::player
