#include "editor/document/play/playtest.hpp"

namespace inkmine::editor {
namespace {

/// Ticks after which the camera has caught up with the player, wherever it began.
constexpr int camera_catch_up_ticks = 32;

std::optional<int> stage_of(const Game& game, const PlayFrom& from) {
    const int stage = from.room ? game.stage_of(*from.room) : Stage::none;
    return stage == Stage::none ? std::nullopt : std::optional{stage};
}

}  // namespace

Playtest::Playtest(const World& world, const PlayFrom& from)
    : game_{world},
      origin_{new_recording(game_, stage_of(game_, from))},
      snapshots_{new_game(game_, stage_of(game_, from), from.start)},
      session_{game_, snapshots_[0]} {
    if (from.start) origin_.start = Start{state().player.at, state().player.facing};
    origin_.keys = from.keys;
    restart();
}

void Playtest::restart() {
    seek(0);
    forget_future();
    // The ghost's whole run is played at once, so that any moment of it can be sought.
    ghost_ = false;
    for (const Input keys : origin_.keys) step(keys);
    seek(0);
    ghost_ = !moments_.empty();
}

Phase Playtest::phase() const {
    return position_ > 0 && is_win(moments_[position_ - 1].event) ? Phase::won : state().phase;
}

void Playtest::tick(Input input) {
    if (session_.pausing()) return session_.tick({});
    step(input);
}

void Playtest::step(Input input) {
    if (at_end()) return;
    if (ghost_) return show(state(), moments_[position_++]);

    forget_future();
    const GameState before = state();
    Moment moment{input};
    show(before, moment);
    if (endless_ && state().phase == Phase::lost) {
        moment.life_given_back = true;
        show(before, moment);
    }
    moment.event = session_.pause_cause();
    moments_.push_back(moment);
    ++position_;
    if (moment.event == TickEvent::dead) deaths_.push_back(position_);
    if (position_ % snapshot_interval == 0) snapshots_.push_back(state());
}

void Playtest::seek(int position) {
    position_ = std::clamp(position, 0, length());
    if (position_ == 0) {
        session_ = Session{game_, snapshots_[0]};
        return;
    }
    // The camera lags behind the player, so where it scrolls the last few ticks are all shown.
    const int shown = std::max(0, position_ - (scrolls(game_) ? camera_catch_up_ticks : 1));
    GameState replayed = snapshots_[shown / snapshot_interval];
    Canvas picture;
    for (int i = shown - shown % snapshot_interval; i < shown; ++i) {
        if (moments_[i].life_given_back) ++replayed.lives;
        inkmine::step(game_, replayed, moments_[i].keys, picture);
    }
    session_ = Session{game_, replayed};
    for (int i = shown; i < position_; ++i) show(state(), moments_[i]);
}

/// Plays one moment on the screen.
void Playtest::show(GameState before, Moment moment) {
    if (moment.life_given_back) ++before.lives;
    if (session_.pausing() || before != state()) session_ = Session{game_, before};
    session_.tick(moment.keys);
    // A tick that crosses an edge draws nothing, but a still picture should show the room that he is in.
    if (session_.event() == TickEvent::edge) session_ = Session{game_, state()};
}

void Playtest::forget_future() {
    moments_.resize(position_);
    snapshots_.resize(position_ / snapshot_interval + 1);
    deaths_.erase(std::ranges::upper_bound(deaths_, position_), deaths_.end());
}

void Playtest::set_endless_lives(bool endless) {
    endless_ = endless;
    if (!endless || phase() != Phase::lost) return;
    const Input fatal = keys();
    take_over();
    seek(position_ - 1);
    step(fatal);
}

Recording Playtest::recording() const {
    Recording recording{origin_.room, origin_.start};
    for (int i = 0; i < position_; ++i) recording.keys.push_back(moments_[i].keys);
    return recording;
}

bool Playtest::was_given_a_life() const {
    return std::any_of(moments_.begin(), moments_.begin() + position_,
                       [](Moment moment) { return moment.life_given_back; });
}

}  // namespace inkmine::editor
