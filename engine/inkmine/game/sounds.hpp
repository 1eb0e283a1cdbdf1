#pragma once
// What a game sounds like. Nothing here plays anything: give the results to a Speaker or a Synth.

#include <inkmine/game/session.hpp>
#include <inkmine/sound/effect.hpp>
#include <inkmine/sound/score.hpp>

namespace inkmine {

/// The effects that begin in one tick, the most telling first. It converts to a span, and owns no memory.
class TickSounds {
public:
    /// Silence is left out, and so is anything after the third.
    void add(const Effect& effect) {
        if (!effect.empty() && count_ < effects_.size()) effects_[count_++] = effect;
    }

    [[nodiscard]] const Effect* begin() const { return effects_.data(); }
    [[nodiscard]] const Effect* end() const { return effects_.data() + count_; }
    [[nodiscard]] bool empty() const { return count_ == 0; }

private:
    std::array<Effect, 3> effects_;
    std::size_t count_ = 0;
};

/// The sounds of the `step` that left this state and returned this event.
[[nodiscard]] TickSounds sounds_of(const GameState& state, TickEvent event);
/// The sounds of a session's latest tick. Nothing is repeated through a pause.
[[nodiscard]] TickSounds sounds_of(const Session& session);

[[nodiscard]] Effect effect_of(Cue cue);

/// The sounds of a menu.
enum class Blip : std::uint8_t { move, choose, back, refuse, pause };
[[nodiscard]] Effect effect_of(Blip blip);

/// Any tune will do: a voice with a bad step, which `world_problems` reports, is silent.
[[nodiscard]] Score score_of(const Tune& tune);
/// One of `Game::tunes`, or silence for `Stage::none`.
[[nodiscard]] Score score_of(const Game& game, int tune);

}  // namespace inkmine
