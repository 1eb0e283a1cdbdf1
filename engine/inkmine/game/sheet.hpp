#pragma once
#include <inkmine/display/frame_range.hpp>
#include <inkmine/world/world.hpp>

namespace inkmine {

/// A sprite and where it is drawn.
struct Placed {
    const Sprite* sprite = nullptr;
    Point at;

    [[nodiscard]] Rect box() const { return Rect::at(at, sprite->size()); }
};

/// A sprite sheet made ready for play.
class Sheet {
public:
    /// Null, or a sheet with no frames, gives a crossed box that shows where the sprite is missing.
    explicit Sheet(const SpriteSheet* source);

    [[nodiscard]] int count() const { return count_; }
    /// Frames repeat after the last. `number` must not be negative.
    [[nodiscard]] const Sprite& frame(int number) const { return frames_[wrap(number)]; }
    /// The same, mirrored for facing left.
    [[nodiscard]] const Sprite& frame(int number, Facing facing) const {
        return facing == Facing::left && !shifted_ ? mirrored_[wrap(number)] : frame(number);
    }

    /// The frame that shows `ticks` after the first began.
    [[nodiscard]] const Sprite& frame_at(int ticks, int ticks_per_frame) const {
        return frames_[FrameRange{count_}.frame_at(ticks, ticks_per_frame)];
    }

    [[nodiscard]] int after(int number) const { return wrap(number + 1); }

    /// The frame for a walker whose top left corner is at `at`. It changes with every two pixels walked.
    [[nodiscard]] Placed walking(Point at, Facing facing) const {
        const bool left = facing == Facing::left;
        if (shifted_) return {&frame((at.x & 7) / 2 + (left && count() > 4 ? 4 : 0)), {at.x & ~7, at.y}};
        const int step = wrap(at.x >> 1 & 0xFFFFFF);
        return {left ? &mirrored_[count() - 1 - step] : &frames_[step], at};
    }

    /// As `walking`, but a sprite drawn in place is centred on the player's 10×16 body and stands on his
    /// feet.
    [[nodiscard]] Placed as_player(Point at, Facing facing) const {
        Placed placed = walking(at, facing);
        if (!shifted_)
            placed.at = at + Point{(10 - placed.sprite->width()) / 2, 16 - placed.sprite->height()};
        return placed;
    }

private:
    [[nodiscard]] int wrap(int number) const { return FrameRange{count_}.frame(number); }

    int count_ = 1;
    bool shifted_ = false;
    std::vector<Sprite> frames_, mirrored_;
};

}  // namespace inkmine
