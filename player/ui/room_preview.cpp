#include "player/ui/room_preview.hpp"

#include <inkmine/display/scopes.hpp>

namespace inkmine::player {
namespace {

/// Goes from 0 to `range` and back at `speed` pixels a second, and waits a moment at each end.
int drift(int range, double speed, Seconds age) {
    if (range <= 0) return range / 2;
    const int wait = static_cast<int>(speed), leg = range + wait;
    const auto along = static_cast<int>(static_cast<std::int64_t>(age.count() * speed) % (2 * leg));
    return along < leg ? std::max(0, along - wait) : range - std::max(0, along - leg - wait);
}

}  // namespace

RoomPreview::RoomPreview(std::shared_ptr<const Game> game, Seconds now)
    : game_{std::move(game)},
      state_{new_game(*game_, game_->title_stage)},
      clock_{ticks_per_second, now},
      began_{now} {
    draw_room(*game_, state_, picture_, ShowPlayer::no);
}

void RoomPreview::advance(Seconds now) {
    age_ = now - began_;
    for (int due = clock_.take(now); due > 0; --due) step_unattended(*game_, state_, picture_);
}

void RoomPreview::draw(Canvas& canvas, Rect box) const {
    const int spare_height = picture_.size().height - box.height;
    // The floor is the more interesting end, so a tall room is seen from there first.
    const Point camera{drift(picture_.size().width - box.width, 25, age_),
                       spare_height - drift(spare_height, 5, age_)};
    const ClipScope scope{canvas, box};
    canvas.paste(picture_, box.corner() - camera);
}

}  // namespace inkmine::player
