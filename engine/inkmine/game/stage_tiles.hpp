#pragma once
#include <inkmine/display/frame_range.hpp>
#include <inkmine/world/tile.hpp>

#include <deque>
#include <memory>

namespace inkmine {

/// A tile made ready for play.
struct StageTile {
    TileSymbol symbol{};
    Traits traits;
    Attribute attribute;
    std::uint8_t health = 0;
    int ticks_per_frame = 1;
    std::vector<Lines> frames;  ///< At least one.
    bool animated = false;
    std::vector<Sprite> coin;  ///< A coin's pictures, at least one. Its `frames` are what it leaves: a blank.

    [[nodiscard]] Lines lines_at(int ticks) const {
        return frames[FrameRange{static_cast<int>(frames.size())}.frame_at(ticks, ticks_per_frame)];
    }
};

/// All of a game's tiles, each stored once however many rooms use it. Adding one moves no other.
using TilePool = std::deque<StageTile>;

/// The tiles that one stage uses, numbered from 0. It keeps their pool alive, so it is safe to copy.
class StageTiles {
public:
    StageTiles() = default;
    explicit StageTiles(std::shared_ptr<const TilePool> pool) : pool_{std::move(pool)} {}

    /// The tile must be in the pool.
    void add(const StageTile& tile) {
        tiles_.push_back(&tile);
        looks_.push_back({tile.attribute, tile.animated});
    }

    /// What drawing a changed cell needs of its tile, kept here to save following a pointer for each.
    struct Look {
        Attribute attribute;
        bool animated = false;
    };
    [[nodiscard]] std::span<const Look> looks() const { return looks_; }

    [[nodiscard]] std::size_t size() const { return tiles_.size(); }
    [[nodiscard]] const StageTile& operator[](std::size_t index) const { return *tiles_[index]; }
    [[nodiscard]] std::span<const StageTile* const> all() const { return tiles_; }

private:
    std::shared_ptr<const TilePool> pool_;
    std::vector<const StageTile*> tiles_;
    std::vector<Look> looks_;
};

}  // namespace inkmine
