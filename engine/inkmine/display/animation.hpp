#pragma once
#include <inkmine/display/frame_range.hpp>
#include <inkmine/display/sprite.hpp>

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

namespace inkmine {

/// Which of some sprites play, and how. Frames are numbered by their place among all the sprites.
struct Sequence {
    int first = 0;
    std::optional<int> last;  ///< By default the last sprite. Below `first`, the frames play backwards.
    double rate = 10;         ///< Frames a second.
    Repeat repeat = Repeat::loop;
    std::optional<int> loop_from;  ///< Where repetitions begin; by default `first`.
    int passes = 1;                ///< How often it repeats if another sequence follows it.
};

/// Sprites that show in turn. An animation never changes: ask it for the sprite at a time since its start.
/// Copies share their sprites.
///
///     const Animation hatch =
///         Animation{sprites, {.last = 3}}.then({.first = 4, .repeat = Repeat::ping_pong});
///     canvas.draw(hatch.at(frame.time), {120, 80});
class Animation {
public:
    using Time = std::chrono::duration<double>;

    /// Throws an Error if the sequence names a frame that there is not, or its rate or passes are not above
    /// 0.
    explicit Animation(std::vector<Sprite> sprites, const Sequence& sequence = {});

    /// This, and then another sequence of the sprites that it ends with.
    [[nodiscard]] Animation then(const Sequence& next) const;
    /// This, and then the sequences of another animation.
    [[nodiscard]] Animation then(const Animation& next) const;
    /// The whole chain, starting again after each `duration()`. Otherwise its last sequence goes on for ever.
    [[nodiscard]] Animation looped() const;

    /// Times before the start, and NaN, give the first frame.
    [[nodiscard]] const Sprite& at(Time elapsed) const;
    /// The number of that sprite.
    [[nodiscard]] int frame_at(Time elapsed) const { return locate(elapsed).frame; }

    /// The time that every sequence takes to play all its passes.
    [[nodiscard]] Time duration() const;
    /// Whether it ends with a sequence that plays once, and has shown all of that.
    [[nodiscard]] bool finished(Time elapsed) const;

private:
    using Sprites = std::shared_ptr<const std::vector<Sprite>>;
    struct Part {
        Sprites sprites;
        FrameRange range;
        int first, direction;
        double rate;
        std::int64_t steps;  ///< Before the next part takes over.

        [[nodiscard]] Time duration() const { return Time{static_cast<double>(steps) / rate}; }
    };
    struct Place {
        const Part* part;
        int frame;
    };

    [[nodiscard]] static Part part_of(Sprites sprites, const Sequence& sequence);
    [[nodiscard]] Place locate(Time elapsed) const;

    std::vector<Part> parts_;
    bool looped_ = false;
};

}  // namespace inkmine
