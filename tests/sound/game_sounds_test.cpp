#include <inkmine/game/sounds.hpp>
#include <inkmine/world/problems.hpp>

#include "sound/listening.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace inkmine;
using namespace inkmine::test;

namespace {

/// Of the tick's first effect, as rendered, or 0 for silence.
double hertz_of(const TickSounds& sounds) {
    return sounds.empty() ? 0 : frequency_in(render(*sounds.begin(), 0.06));
}

/// Everything heard while keys are held until the game is over, or for 200 ticks.
std::vector<Effect> heard_in(const World& world, Input keys) {
    const Game game{world};
    Session session{game, new_game(game)};
    std::vector<Effect> heard;
    for (int tick = 0; tick < 200; ++tick) {
        session.tick(keys);
        for (const Effect& effect : sounds_of(session)) heard.push_back(effect);
    }
    return heard;
}

Effect effect_for(TickEvent event, Phase phase = Phase::playing) {
    return *sounds_of(GameState{.phase = phase}, event).begin();
}

}  // namespace

TEST_CASE("A jump's pitch rises and falls with the player, and walking is silent") {
    Play play{".M..........", "############"};
    CHECK(sounds_of(play.state, play.tap(go_right)).empty());
    play.state.player.can_jump_high = GENERATE(false, true);
    play.tap(jump_up);
    double hertz = hertz_of(sounds_of(play.state, play.tap(no_keys)));
    int rises = 0, falls = 0;
    for (int y = play.player().at.y; play.player().motion == Motion::jump; y = play.player().at.y) {
        const double before = std::exchange(hertz, hertz_of(sounds_of(play.state, play.tap(no_keys))));
        if (play.player().at.y < y) CHECK((++rises, hertz) > before);
        if (play.player().at.y > y) CHECK((++falls, hertz) < before);
    }
    CHECK(rises >= 7);
    CHECK(falls >= 7);
}

TEST_CASE("A fall's pitch goes down") {
    Play play{"M...", "#...", "....", "....", "....", "########"};
    while (play.player().motion != Motion::fall) play.tap(go_right);
    double hertz = hertz_of(sounds_of(play.state, TickEvent::none));
    for (int tick = 0; tick < 6; ++tick) {
        const double before = std::exchange(hertz, hertz_of(sounds_of(play.state, play.tap(no_keys))));
        CHECK(hertz > 100);
        CHECK(hertz < before);
    }
}

TEST_CASE("Each death sounds once, and the last is the game's end") {
    World world = one_room({".M..^...", "########"});
    world.lives = 3;
    const Effect death = effect_for(TickEvent::dead), game_over = effect_for(TickEvent::dead, Phase::lost);
    CHECK((heard_in(world, go_right) == std::vector{death, death, game_over}));
}

TEST_CASE("The last item is heard with the win") {
    const std::vector<Effect> heard = heard_in(one_room({".M...*...*..", "############"}), go_right);
    CHECK(std::ranges::count(heard, effect_of(Cue::item)) == 2);
    CHECK(std::ranges::count(heard, effect_for(TickEvent::win)) == 1);
    CHECK(heard.size() == 3);
}

TEST_CASE("Every cue, event and blip has a sound of its own, which is heard and then ends") {
    std::vector effects{effect_for(TickEvent::dead), effect_for(TickEvent::dead, Phase::lost),
                        effect_for(TickEvent::portal), effect_for(TickEvent::last_portal)};
    for (int cue = 0; cue <= static_cast<int>(Cue::arrow); ++cue) {
        GameState state;
        state.cues.add(static_cast<Cue>(cue));
        const TickSounds sounds = sounds_of(state, TickEvent::edge);
        REQUIRE(std::span<const Effect>{sounds}.size() == 1);
        effects.push_back(*sounds.begin());
    }
    for (const Blip blip : {Blip::move, Blip::choose, Blip::back, Blip::refuse, Blip::pause})
        effects.push_back(effect_of(blip));
    for (const Effect& effect : effects) {
        const Samples samples = render(effect, 2);
        CHECK(std::ranges::count(effects, effect) == 1);
        CHECK(peak(between(samples, 0, 0.05)) > 0.05);
        CHECK(peak(between(samples, 1.9, 2)) == 0);
    }
}

TEST_CASE("A bad note is a problem that names its tune and line, and only its voice is silent") {
    World world = one_room({".M...*..", "########"});
    world.tunes = {{.name = "march", .tempo = 90, .melody = {"C4 - E4 r"}, .bass = {"C3 -", "r X3"}}};
    world.tune = TuneRef{"march"};
    const std::vector<Problem> problems = world_problems(world);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].severity == Severity::error);
    CHECK(problems[0].message.starts_with("tune \"march\", bass line 2, step 2: \"X3\" is not a note"));

    const Game game{world};
    CHECK((score_of(game, game.stages[0].tune) == Score{90, 2, parse_voice("C4 - E4 r")}));
    CHECK(score_of(game, game.title_tune).steps() == 0);
}
