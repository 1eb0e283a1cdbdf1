#include "player/storage/save_store.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/base/text.hpp>

#include "player/storage/words.hpp"

namespace inkmine::player {
namespace {

namespace fs = std::filesystem;

/// Such as "mine-1c9f02aa": a hint for people, and a digest that tells origins apart.
std::string file_stem(std::string_view origin) {
    const std::string name = lower_case(path_text(to_path(origin).filename()));
    std::string hint = name.substr(0, std::min<std::size_t>(name.find('.'), 32));
    std::erase_if(hint, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-'; });
    return fmt::format("{}-{}", hint.empty() ? "world" : hint, digest(origin));
}

}  // namespace

SaveStore::SaveStore(const fs::path& settings, std::string_view origin) {
    if (settings.empty()) return;
    const std::string stem = file_stem(origin);
    game_file_ = settings / "games" / (stem + ".save");
    score_file_ = settings / "games" / (stem + ".score");
}

bool SaveStore::has_game() const {
    std::error_code ignored;
    return fs::exists(game_file_, ignored);
}

SavedGame SaveStore::load_game() const {
    const std::string text = read_file(game_file_, max_saved_game_bytes);
    return naming(path_text(game_file_.filename()), [&] { return SavedGame::parse(text); });
}

void SaveStore::save_game(const SavedGame& saved) const {
    keep_file(game_file_, saved.text());
}

void SaveStore::discard_game() const {
    std::error_code error;
    if (has_game()) fs::remove(game_file_, error);
    if (error) fail("{}: cannot remove it: {}", path_text(game_file_), error.message());
}

int SaveStore::high_score() const {
    try {
        return std::max(0, whole_number(trim(without_mark(read_file(score_file_, 64)))).value_or(0));
    } catch (const Error&) {
        return 0;
    }
}

void SaveStore::offer_score(int score) const {
    if (score > high_score()) keep_file(score_file_, fmt::format("{}\n", score));
}

void keep_file(const fs::path& path, std::string_view text) {
    if (path.empty()) fail("there is no settings folder");
    std::error_code ignored;  // Writing will then fail, and say why.
    fs::create_directories(path.parent_path(), ignored);
    write_file(path, text);
}

}  // namespace inkmine::player
