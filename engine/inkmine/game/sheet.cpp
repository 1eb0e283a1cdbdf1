#include <inkmine/display/blit.hpp>
#include <inkmine/game/sheet.hpp>

namespace inkmine {

Sheet::Sheet(const SpriteSheet* source) {
    if (source != nullptr && !source->frames.empty()) {
        shifted_ = source->shifted;
        frames_ = source->frames;
        count_ = static_cast<int>(frames_.size());
    } else {
        frames_ = {Sprite::from_lines(0xFFC3A59999A5C3FF)};
    }
    if (shifted_) return;
    for (const Sprite& sprite : frames_) mirrored_.push_back(flipped(sprite, Flip::horizontal));
}

}  // namespace inkmine
