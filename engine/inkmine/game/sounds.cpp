#include <inkmine/base/error.hpp>
#include <inkmine/game/sounds.hpp>

namespace inkmine {
namespace {

// Pitches are as in sound/effect.hpp: 60 is middle C.

constexpr Effect death{
    {84, 60, 70, 1, 1, 10}, {79, 72, 90}, {74, 66, 90}, {68, 58, 90}, {60, 36, 330, 1, 0, 2}};
constexpr Effect game_over{{84, 60, 70, 1, 1, 10}, {79, 40, 400, 1, 0.2, 2}, beep(40, 120, 0),
                           {55, 55, 260, 1, 0.3},  {54, 54, 260, 1, 0.3},    {53, 53, 260, 1, 0.3},
                           {52, 50, 500, 1, 0}};
constexpr Effect portal_taken{
    {55, 74, 130, 0.8, 0.8}, {60, 79, 130, 0.8, 0.8}, {65, 84, 130, 0.8, 0.8}, {70, 96, 330, 0.8, 0}};
constexpr Effect win{{67, 67, 110, 1, 0.5}, {72, 72, 110, 1, 0.5}, {76, 76, 110, 1, 0.5},
                     {79, 79, 200, 1, 0.3}, {76, 76, 110, 1, 0.5}, chime(84, 480)};

/// Each cue, in the order in which they claim a place when several come at once.
constexpr std::array<std::pair<Cue, Effect>, 11> cue_effects{{
    {Cue::hurt, {{70, 52, 80, 1, 1, 7}, {58, 42, 160, 1, 0, 3}}},
    {Cue::extra_life, {beep(72, 70), beep(79, 70), beep(76, 70), beep(84, 70), beep(79, 70), chime(88, 300)}},
    {Cue::power_up, {{60, 72, 80}, {64, 76, 80}, {67, 79, 80}, {72, 88, 200, 1, 0}}},
    {Cue::key, {chime(86, 60), chime(81, 60), chime(86, 60), chime(93, 220)}},
    {Cue::item, {beep(84, 35), beep(88, 35), chime(91, 160)}},
    {Cue::stomp, {{62, 45, 45, 1, 1, 8}, {50, 74, 110, 1, 0.2}}},
    {Cue::teleport, {{96, 60, 110, 0.7, 0.7, 1}, {60, 84, 70, 0.7, 0.7, 1}, {72, 100, 170, 0.7, 0, 1}}},
    {Cue::checkpoint, {{67, 67, 90, 0.9, 0.4}, {74, 74, 90, 0.9, 0.4}, chime(79, 300, 0.9)}},
    {Cue::coin, {beep(86, 45, 0.7), chime(93, 170, 0.7)}},
    {Cue::arrow, {{104, 100, 40, 0, 0.7, 5}, {100, 76, 240, 0.7, 0, 5}}},
    {Cue::door, {{40, 50, 380, 0.8, 0.6, 4}, {43, 36, 90, 1, 0, 8}}},
}};

Effect effect_of(TickEvent event, Phase phase) {
    if (is_win(event)) return win;
    if (event == TickEvent::dead) return phase == Phase::lost ? game_over : death;
    return event == TickEvent::portal ? portal_taken : Effect{};
}

/// A pip for each tick in the air. Its pitch rises and falls with a jump, and goes on down through a fall.
Effect flight_of(const Player& player) {
    if (player.holding() || player.motion == Motion::ground || player.counter == 0) return {};
    const int top = Player::jump_ticks / 2 + (player.high ? Player::extra_rise_ticks : 0);
    const bool jumping = player.motion == Motion::jump;
    const double pitch = jumping ? 62 + 2 * (top - std::abs(player.counter - top)) : 72 - 2 * player.counter;
    return {{pitch, pitch + (jumping && player.counter < top ? 1 : -1), 65, 0.6, 0.25}};
}

TickSounds gather(const GameState& state, Cues cues, TickEvent event) {
    TickSounds sounds;
    sounds.add(effect_of(event, state.phase));
    for (const auto& [cue, effect] : cue_effects) {
        if (cues.has(cue)) sounds.add(effect);
    }
    if (event == TickEvent::none && state.phase == Phase::playing) sounds.add(flight_of(state.player));
    return sounds;
}

Voice playable(const std::vector<std::string>& lines) {
    try {
        return parse_voice(lines);
    } catch (const Error&) {
        return {};
    }
}

}  // namespace

Effect effect_of(Cue cue) {
    const auto* found = std::ranges::find(cue_effects, cue, &std::pair<Cue, Effect>::first);
    return found == cue_effects.end() ? Effect{} : found->second;
}

Effect effect_of(Blip blip) {
    switch (blip) {
        case Blip::move: return {{79, 79, 35, 0.6, 0.2}};
        case Blip::choose: return {beep(79, 45, 0.7), chime(86, 120, 0.7)};
        case Blip::back: return {beep(74, 45, 0.7), chime(67, 110, 0.7)};
        case Blip::refuse: return {beep(45, 60), beep(45, 30, 0), beep(44, 90)};
        case Blip::pause: return {chime(81, 90, 0.7), chime(81, 160, 0.7)};
    }
    return {};
}

TickSounds sounds_of(const GameState& state, TickEvent event) {
    return gather(state, state.cues, event);
}

TickSounds sounds_of(const Session& session) {
    if (session.over() || (session.pausing() && session.event() == TickEvent::none)) return {};
    return gather(session.state(), session.cues(), session.event());
}

Score score_of(const Tune& tune) {
    return {std::max(tune.tempo, 1), std::max(tune.steps_per_beat, 1), playable(tune.melody),
            playable(tune.bass)};
}

Score score_of(const Game& game, int tune) {
    return tune == Stage::none ? Score{} : score_of(game.tunes[tune]);
}

}  // namespace inkmine
