#include <inkmine/base/error.hpp>

#include "sound/listening.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <functional>

using namespace inkmine;
using namespace inkmine::test;

namespace {

std::string error_in(const std::vector<std::string>& lines) {
    try {
        (void)parse_voice(lines);
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

Voice random_voice(Random& random, int steps) {
    Voice voice{.steps = steps};
    for (int step = random.between(0, 2); step < steps; step += random.between(0, 1)) {
        voice.notes.push_back({random.between(lowest_pitch, highest_pitch), step,
                               std::min(random.between(1, 3), steps - step)});
        step = voice.notes.back().end();
    }
    return voice;
}

/// Gives a synthesiser one of the orders that it understands.
void give_an_order(Synth& synth, Random& random) {
    const auto score = [&] {
        return Score{random.between(100, 400), 8, random_voice(random, 6), random_voice(random, 4)};
    };
    const auto pitch = [&] { return 1.0 * random.between(30, 100); };
    switch (random.between(0, 8)) {
        case 0:
            return synth.play(score(), random.one_in(2) ? Looping::once : Looping::forever,
                              random.between(0, 3));
        case 1: return synth.revise(score());
        case 2: return synth.set_paused(random.one_in(2));
        case 3: return synth.set_volume(random.between(0, 4) / 4.0);
        case 4: return synth.set_tune_volume(random.between(0, 4) / 4.0);
        case 5: return random.one_in(2) ? synth.stop() : synth.stop_effects();
        default: return synth.play(Effect{{pitch(), pitch(), 30}, chime(pitch(), 40)});
    }
}

/// Forty orders, a few milliseconds apart, rendered in buffers of sizes that `buffer` chooses.
Samples busy_half_second(int seed, const std::function<int()>& buffer) {
    Random random(seed);
    Synth synth;
    Samples samples;
    for (int order = 0; order < 40; ++order) {
        give_an_order(synth, random);
        for (int left = random.between(1, 1200); left > 0;) {
            const int size = std::min(left, buffer());
            samples.resize(samples.size() + size);
            synth.render(std::span{samples}.last(size));
            left -= size;
        }
    }
    return samples;
}

}  // namespace

TEST_CASE("Notes, holds and rests are read in any case, across lines and bar marks") {
    const Voice voice = parse_voice(std::vector<std::string>{"C4 - f#3|R", "  BB5 | -", "- r - bb2 b2"});
    CHECK(voice == Voice{{{60, 0, 2}, {54, 2, 1}, {82, 4, 3}, {46, 9, 1}, {47, 10, 1}}, 11});
    CHECK(parse_voice("C4 - f#3|R\n  BB5 | -\r\n- r - bb2 b2\n") == voice);
    CHECK(parse_voice("- E#4 Cb4") == Voice{{{65, 1, 1}, {59, 2, 1}}, 3});
    CHECK(parse_voice("") == Voice{});
}

TEST_CASE("A bad step is reported with its line and its place in the line") {
    CHECK(error_in({"C4 D4", "E4 | - H4"}) ==
          "line 2, step 3: \"H4\" is not a note such as C4, F#3 or Bb5, a hold (-) or a rest (r)");
    CHECK(error_in({"C9"}) == "line 1, step 1: \"C9\" is outside the range C0 to B8");
    for (const char* word : {"C", "4", "C#", "C44", "C-1", "Cb0", "C##4", "--", "rr", "é4", "C4,"}) {
        INFO(word);
        CHECK(error_in({"", word}).starts_with("line 2, step 1: "));
    }
}

TEST_CASE("A voice that is written reads back the same") {
    Random random{1};
    for (int i = 0; i < 200; ++i) {
        const Voice voice = random_voice(random, random.between(0, 40));
        REQUIRE(parse_voice(write_voice(voice, random.between(1, 9))) == voice);
    }
}

TEST_CASE("Each voice sounds within a cent of the written pitch") {
    const auto [name, hertz] = GENERATE(table<std::string, double>(
        {{"A1", 55}, {"F#3", 184.997}, {"C4", 261.626}, {"A4", 440}, {"Bb5", 932.328}, {"C8", 4186.009}}));
    Synth synth;
    synth.play(GENERATE(true, false) ? score_from(name) : score_from("", name));
    CHECK(frequency_in(between(render(synth, 0.5), 0.2, 0.5)) == Approx(hertz).epsilon(0.00057));
}

TEST_CASE("Both voices and an effect sound at once") {
    Synth synth;
    synth.play(score_from("A4", "C3"));
    synth.play(Effect{beep(90, 300)});
    const Samples samples = render(synth, 0.25);
    for (const int pitch : {69, 48, 90}) CHECK(amplitude_at(samples, frequency_of(pitch)) > 0.05);
    CHECK(amplitude_at(samples, frequency_of(63)) < 0.001);
}

TEST_CASE("Notes last their steps, rests are silent, and a repeated note is struck again") {
    Synth synth;
    synth.play(score_from("A4 - r A5 A5", "", 300));
    const Samples samples = render(synth, 1.2);
    CHECK(frequency_in(between(samples, 0.02, 0.38)) == Approx(440).epsilon(0.001));
    CHECK(peak(between(samples, 0.195, 0.2)) > 0.05);
    CHECK(peak(between(samples, 0.4, 0.599)) == 0);
    CHECK(frequency_in(between(samples, 0.62, 0.78)) == Approx(880).epsilon(0.001));
    CHECK(peak(between(samples, 0.795, 0.799)) == 0);
    CHECK(frequency_in(between(samples, 1.02, 1.18)) == Approx(440).epsilon(0.001));
}

TEST_CASE("An effect slides between its pitches and then ends") {
    const Samples samples = render(Effect{{.from = 69, .to = 93, .milliseconds = 400}, beep(57, 100)}, 0.6);
    CHECK(frequency_in(between(samples, 0.19, 0.21)) == Approx(880).epsilon(0.01));
    CHECK(frequency_in(between(samples, 0.41, 0.49)) == Approx(220).epsilon(0.001));
    CHECK(peak(between(samples, 0.505, 0.6)) == 0);
}

TEST_CASE("Aliases are at least 45 dB quieter than a naive square wave's") {
    const int pitch = GENERATE(61, 84, 96, 107);
    const double hertz = frequency_of(pitch);
    const Samples samples = render(Effect{beep(pitch, 1000)}, 0.21);
    const auto steady = between(samples, 0.01, 0.21);
    const double ours = worst_alias(steady, hertz);
    CHECK(ours < -80);
    CHECK(ours < worst_alias(naive_square(hertz, steady.size()), hertz) - 45);
}

TEST_CASE("No note edge, start, stop, pause or change of volume clicks") {
    constexpr double limit = 0.0003;
    Samples cut = render(Effect{beep(60, 100)}, 0.05);
    REQUIRE(loudest_click(cut) < limit);
    cut.resize(cut.size() + 100);
    REQUIRE(loudest_click(cut) > 20 * limit);

    const Samples samples = busy_half_second(GENERATE(range(1, 7)), [] { return 512; });
    REQUIRE(peak(samples) > 0.05);
    CHECK(loudest_click(samples) < limit);
}

TEST_CASE("The samples are the same whatever the sizes of the buffers") {
    const int seed = GENERATE(range(1, 9));
    Random sizes{99};
    const Samples whole = busy_half_second(seed, [] { return 100000; });
    CHECK((whole == busy_half_second(seed, [] { return 1; })));
    CHECK((whole == busy_half_second(seed, [&] { return sizes.between(1, 700); })));
}

TEST_CASE("Everything at once stays within full scale") {
    const int pitch = GENERATE(36, 69, 100, 119);
    Synth synth;
    synth.play(score_from(pitch_name(pitch), pitch_name(pitch)));
    for (int i = 0; i < 10; ++i) synth.play(Effect{beep(pitch, 100)});
    const double loudest = peak(render(synth, 0.1));
    CHECK(loudest > 0.6);
    CHECK(loudest < 1);
}

TEST_CASE("Volume scales the sound, and the tune's own leaves effects alone") {
    Synth synth;
    synth.play(score_from("A4 - - -"));
    synth.play(Effect{beep(90, 4000)});
    const auto level = [&](int pitch) {
        return amplitude_at(between(render(synth, 0.3), 0.2, 0.3), frequency_of(pitch));
    };
    const double tune = level(69), effect = level(90);
    synth.set_volume(0.5);
    CHECK(level(69) == Approx(tune / 4).epsilon(0.01));
    synth.set_tune_volume(0);
    CHECK(level(69) < tune / 1000);
    CHECK(level(90) == Approx(effect / 4).epsilon(0.01));
    synth.set_volume(-1);
    CHECK(peak(between(render(synth, 0.1), 0.03, 0.1)) == 0);
    CHECK(synth.position().steps == Approx(1.6));
}

TEST_CASE("The effects' own volume leaves the tune alone") {
    Synth synth;
    synth.play(score_from("A4 - - - - - - -"));
    synth.play(Effect{beep(90, 4000)});
    const auto level = [&](int pitch) {
        return amplitude_at(between(render(synth, 0.3), 0.2, 0.3), frequency_of(pitch));
    };
    const double tune = level(69), effect = level(90);
    synth.set_effect_volume(0.5);
    CHECK(level(90) == Approx(effect / 4).epsilon(0.02));
    synth.set_effect_volume(0);
    CHECK(level(69) == Approx(tune).epsilon(0.01));
}

TEST_CASE("The position counts steps and beats") {
    Synth synth;
    CHECK_FALSE(synth.position().playing);
    Score score{120, 4, parse_voice("C4 D4 E4 F4 G4 A4"), parse_voice("C3")};

    SECTION("and goes on counting when the tune repeats") {
        synth.play(score);
        render(synth, 1.0625);
        CHECK(synth.position().steps == 8.5);
        CHECK(synth.position().step == 2.5);
        CHECK(synth.position().beats == 2.125);
        CHECK(synth.position().within_beat() == 0.125);
    }
    SECTION("and stops at the end of a tune that is played once") {
        synth.play(score, Looping::once);
        CHECK(peak(between(render(synth, 1), 0.75, 1)) == 0);
        CHECK(synth.position().steps == 6);
        CHECK_FALSE(synth.position().playing);
    }
    SECTION("and stands still in a pause, while effects sound") {
        synth.play(score, Looping::forever, 2);
        synth.set_paused(true);
        CHECK(peak(render(synth, 0.1)) == 0);
        synth.play(Effect{beep(60, 50)});
        CHECK(peak(render(synth, 0.1)) > 0.1);
        synth.set_paused(false);
        CHECK(frequency_in(render(synth, 0.1)) == Approx(frequency_of(64)).epsilon(0.002));
        CHECK(synth.position().steps == Approx(2.8));
    }
    SECTION("and keeps its place when the tune is revised") {
        synth.play(score);
        render(synth, 1);
        score.tempo = 60;
        score.melody = parse_voice("r r A5 - r r r");
        synth.revise(score);
        CHECK(frequency_in(between(render(synth, 0.25), 0.02, 0.25)) == Approx(880).epsilon(0.001));
        CHECK(synth.position().step == 3);
    }
}
