#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/display/animation.hpp>

#include <cmath>

namespace inkmine {
namespace {

/// Rounding can put a time just before the change of frame that it should fall on, such as 0.3 s at 10 frames
/// a second. A time this close to a change counts as having reached it.
constexpr Animation::Time tolerance{1e-7};
/// Times are limited to this, over 30 years, so that a count of steps cannot overflow.
constexpr Animation::Time longest{1e9};
constexpr double fastest = 1e6;

}  // namespace

Animation::Animation(std::vector<Sprite> sprites, const Sequence& sequence)
    : parts_{part_of(std::make_shared<const std::vector<Sprite>>(std::move(sprites)), sequence)} {}

Animation::Part Animation::part_of(Sprites sprites, const Sequence& sequence) {
    const int count = static_cast<int>(sprites->size());
    const int first = sequence.first, last = sequence.last.value_or(count - 1);
    const int loop_from = sequence.loop_from.value_or(first);
    for (const int frame : {first, last}) {
        if (frame < 0 || frame >= count)
            fail("an animation of {} has no frame {}", count_of(sprites->size(), "sprite"), frame);
    }
    if (loop_from < std::min(first, last) || loop_from > std::max(first, last))
        fail("an animation of frames {} to {} cannot loop from frame {}", first, last, loop_from);
    if (!(sequence.rate > 0 && sequence.rate <= fastest))
        fail("an animation cannot run at {} frames a second", sequence.rate);
    if (sequence.passes < 1) fail("an animation cannot have {} passes", sequence.passes);

    const FrameRange range{std::abs(last - first) + 1, sequence.repeat, std::abs(loop_from - first)};
    const std::int64_t steps = sequence.repeat == Repeat::once
                                   ? range.count
                                   : range.loop_from + std::int64_t{sequence.passes} * range.period();
    return {std::move(sprites), range, first, last < first ? -1 : 1, sequence.rate, steps};
}

Animation Animation::then(const Sequence& next) const {
    Animation chain = *this;
    chain.parts_.push_back(part_of(parts_.back().sprites, next));
    return chain;
}

Animation Animation::then(const Animation& next) const {
    Animation chain = *this;
    chain.parts_.insert(chain.parts_.end(), next.parts_.begin(), next.parts_.end());
    return chain;
}

Animation Animation::looped() const {
    Animation chain = *this;
    chain.looped_ = true;
    return chain;
}

Animation::Time Animation::duration() const {
    Time total{};
    for (const Part& part : parts_) total += part.duration();
    return total;
}

bool Animation::finished(Time elapsed) const {
    return !looped_ && parts_.back().range.repeat == Repeat::once && elapsed + tolerance >= duration();
}

const Sprite& Animation::at(Time elapsed) const {
    const Place place = locate(elapsed);
    return (*place.part->sprites)[place.frame];
}

Animation::Place Animation::locate(Time elapsed) const {
    Time left = (elapsed.count() > 0 ? std::min(elapsed, longest) : Time{}) + tolerance;
    if (looped_) left = Time{std::fmod(left.count(), duration().count())};
    const Part* part = parts_.data();
    for (; part != &parts_.back() && left >= part->duration(); ++part) left -= part->duration();
    const auto step = static_cast<std::int64_t>(left.count() * part->rate);
    return {part, part->first + part->direction * part->range.frame(step)};
}

}  // namespace inkmine
