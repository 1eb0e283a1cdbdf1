#pragma once
#include <inkmine/game/game.hpp>

#include "app/menu/tape.hpp"

#include <future>
#include <memory>

namespace inkmine::menu {

/// The worlds that the menu offers: the samples, less the starter, and then the recent files that still
/// exist.
class Shelf {
public:
    /// What the menu shows of a world.
    struct Inlay {
        std::shared_ptr<const Game> game;  ///< Null if it cannot be read.
        std::string facts;                 ///< Its size, or that it cannot be read.
        bool loading = false;
    };
    struct Slot {
        Tape tape;
        std::string label;
        std::optional<Inlay> inlay;
    };

    /// `settings` is the folder that holds the list of recent files. None of those is read yet.
    explicit Shelf(const std::filesystem::path& settings);

    [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }
    [[nodiscard]] int sample_count() const { return sample_count_; }
    /// Reads the world on first use. A large file is read on another thread, and is `loading` until a later
    /// call.
    [[nodiscard]] const Inlay& inlay(int slot);
    /// Lists the recent files afresh.
    void refresh();

private:
    /// Large files are read one at a time.
    void read_in_background(Slot& slot);

    std::filesystem::path settings_;
    std::vector<Slot> slots_;
    int sample_count_ = 0;
    std::filesystem::path being_read_;
    std::future<Inlay> reading_;
};

}  // namespace inkmine::menu
