#include "app/menu/world_list.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>

#include "files/recent_files.hpp"
#include "player/ui/shown_name.hpp"
#include "samples/samples.hpp"

namespace inkmine::menu {
namespace {

WorldList::Summary read_summary(const WorldSource& source) {
    try {
        auto game = std::make_shared<const Game>(source.open().world);
        std::string facts = count_of(game->stages.size(), "room");
        if (game->item_count > 0) facts += ", " + count_of(game->item_count, "item");
        if (game->item_count == 0 && game->coin_count > 0) facts += ", " + count_of(game->coin_count, "coin");
        return {std::move(game), std::move(facts)};
    } catch (const Error&) {
        return {nullptr, "It cannot be read. Choose it to see why."};
    }
}

/// Whether reading it would hold the menu up for more than a few frames.
bool is_large(const WorldSource& source) {
    std::error_code error;
    return source.file() != nullptr && std::filesystem::file_size(*source.file(), error) > (1U << 20) &&
           !error;
}

}  // namespace

WorldList::WorldList(std::shared_ptr<Storage> storage) : storage_{std::move(storage)} {
    for (const std::string_view name : sample_names()) {
        if (name == starter_name) continue;
        Summary read = read_summary({name});
        std::string label = read.game ? player::shown_name(read.game->name) : std::string{name};
        items_.push_back({{name}, std::move(label), std::move(read)});
    }
    sample_count_ = static_cast<int>(items_.size());
    refresh();
}

const WorldList::Summary& WorldList::summary(int index) {
    Item& wanted = items_[index];
    if (!wanted.summary)
        wanted.summary = is_large(wanted.source) ? Summary{.loading = true} : read_summary(wanted.source);
    if (wanted.summary->loading) read_in_background(wanted);
    return *wanted.summary;
}

void WorldList::read_in_background(Item& item) {
    if (reading_.valid()) {
        if (reading_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return;
        Summary read = reading_.get();
        if (being_read_ == *item.source.file()) {
            item.summary = std::move(read);
            return;
        }
    }
    being_read_ = *item.source.file();
    reading_ = std::async(std::launch::async, read_summary, item.source);
}

void WorldList::refresh() {
    items_.resize(sample_count_);
    const RecentFiles recent{storage_};
    for (const std::filesystem::path& path : recent.paths()) {
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(path, ignored)) continue;
        const std::string name = path_text(path.filename());
        items_.push_back({{path}, name.substr(0, name.find('.', 1))});
    }
}

}  // namespace inkmine::menu
