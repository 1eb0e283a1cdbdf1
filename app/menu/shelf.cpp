#include "app/menu/shelf.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>

#include "files/recent_files.hpp"
#include "player/player.hpp"
#include "samples/samples.hpp"

namespace inkmine::menu {
namespace {

Shelf::Inlay read_inlay(const Tape& tape) {
    try {
        auto game = std::make_shared<const Game>(tape.open().world);
        std::string facts = count_of(game->stages.size(), "room");
        if (game->item_count > 0) facts += ", " + count_of(game->item_count, "item");
        if (game->item_count == 0 && game->coin_count > 0) facts += ", " + count_of(game->coin_count, "coin");
        return {std::move(game), std::move(facts)};
    } catch (const Error&) {
        return {nullptr, "It cannot be read. Choose it to see why."};
    }
}

/// Whether reading it would hold the menu up for more than a few frames.
bool is_large(const Tape& tape) {
    std::error_code error;
    return tape.file() != nullptr && std::filesystem::file_size(*tape.file(), error) > (1U << 20) && !error;
}

}  // namespace

Shelf::Shelf(const std::filesystem::path& settings) : settings_{settings} {
    for (const std::string_view name : sample_names()) {
        if (name == starter_name) continue;
        Inlay read = read_inlay({name});
        std::string label = read.game ? player::shown_name(read.game->name) : std::string{name};
        slots_.push_back({{name}, std::move(label), std::move(read)});
    }
    sample_count_ = static_cast<int>(slots_.size());
    refresh();
}

const Shelf::Inlay& Shelf::inlay(int slot) {
    Slot& wanted = slots_[slot];
    if (!wanted.inlay)
        wanted.inlay = is_large(wanted.tape) ? Inlay{.loading = true} : read_inlay(wanted.tape);
    if (wanted.inlay->loading) read_in_background(wanted);
    return *wanted.inlay;
}

void Shelf::read_in_background(Slot& slot) {
    if (reading_.valid()) {
        if (reading_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return;
        Inlay read = reading_.get();
        if (being_read_ == *slot.tape.file()) {
            slot.inlay = std::move(read);
            return;
        }
    }
    being_read_ = *slot.tape.file();
    reading_ = std::async(std::launch::async, read_inlay, slot.tape);
}

void Shelf::refresh() {
    slots_.resize(sample_count_);
    const RecentFiles recent{settings_};
    for (const std::filesystem::path& path : recent.paths()) {
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(path, ignored)) continue;
        const std::string name = path_text(path.filename());
        slots_.push_back({{path}, name.substr(0, name.find('.', 1))});
    }
}

}  // namespace inkmine::menu
