#pragma once
#include <inkmine/base/storage.hpp>
#include <inkmine/game/game.hpp>

#include "app/menu/world_source.hpp"

#include <future>
#include <memory>

namespace inkmine::menu {

/// The worlds that the menu offers: the samples, less the starter, and then the recent files that still
/// exist.
class WorldList {
public:
    /// What the menu shows of a world.
    struct Summary {
        std::shared_ptr<const Game> game;  ///< Null if it cannot be read.
        std::string facts;                 ///< Such as "20 rooms, 83 items", or that it cannot be read.
        bool loading = false;
    };
    struct Item {
        WorldSource source;
        std::string label;
        std::optional<Summary> summary;
    };

    /// `storage` holds the list of recent files. The files themselves are not read yet.
    explicit WorldList(std::shared_ptr<Storage> storage);

    [[nodiscard]] const std::vector<Item>& items() const { return items_; }
    [[nodiscard]] int sample_count() const { return sample_count_; }
    /// Reads the world on first use. A large file is read on another thread, and is `loading` until a later
    /// call.
    [[nodiscard]] const Summary& summary(int index);
    /// Lists the recent files afresh.
    void refresh();

private:
    /// Large files are read one at a time.
    void read_in_background(Item& item);

    std::shared_ptr<Storage> storage_;
    std::vector<Item> items_;
    int sample_count_ = 0;
    std::filesystem::path being_read_;
    std::future<Summary> reading_;
};

}  // namespace inkmine::menu
