#include <inkmine/platform/playback.hpp>
#include <inkmine/platform/speaker.hpp>
#include <inkmine/sound/stream.hpp>

#include "sound/listening.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/random.hpp"

#include <SDL.h>

#include <csignal>
#include <thread>
#include <utility>

using namespace inkmine;
using namespace inkmine::test;
using namespace std::chrono_literals;

TEST_CASE("After an hour an effect is heard within 100 ms, and the position is still what is heard") {
    // A sixth of the rate, with buffers as long as the real ones, makes the hour quick to render.
    constexpr int slow_rate = rate / 6;
    const double device_rate = slow_rate * GENERATE(0.995, 1.005);
    Stream stream{slow_rate};
    Samples buffer(Stream::buffer_size / 6);
    const Seconds period{static_cast<double>(buffer.size()) / device_rate};
    stream.synth({}).play(score_from("r r r r"));
    Random random{5};
    Seconds now{}, next_frame{};
    double samples = 0, last_steps = 0;
    bool went_back = false;
    for (; now < 1h; now += period) {
        stream.pull(buffer, now);
        samples += static_cast<double>(buffer.size());
        if (next_frame > now) continue;
        const Seconds frame = now + period * random.between(0, 99) / 100;
        const double steps = stream.position(frame).steps;
        went_back = went_back || steps < last_steps;
        last_steps = steps;
        if (random.one_in(50) && now < 59min) stream.synth(frame).play(Effect{beep(70, 60)});
        next_frame = now + (random.one_in(100) ? 700ms : 20ms);
    }
    CHECK_FALSE(went_back);
    CHECK(stream.position(now).steps ==
          Approx((samples - static_cast<double>(buffer.size())) / slow_rate).epsilon(0).margin(0.002));

    // The worst moment to ask is just after a pull.
    const Seconds asked = now - period;
    REQUIRE(peak(buffer) == 0);
    stream.synth(asked).play(Effect{beep(70, 60)});
    for (stream.pull(buffer, now); peak(buffer) == 0 && now < asked + 1s; stream.pull(buffer, now))
        now += period;
    CHECK(now + 2 * period - asked < 100ms);
}

TEST_CASE("Until a device pulls, the tune moves by the clock and effects are not saved up") {
    Stream stream;
    stream.synth(2s).play(score_from("r r r r r r r r"));
    stream.synth(2s).play(Effect{beep(60, 500)});
    CHECK(stream.position(4500ms).steps == 2.5);
    stream.synth(5s).set_paused(true);
    CHECK(stream.position(9s).steps == 3);
    Samples buffer(Stream::buffer_size);
    stream.pull(buffer, 9s);
    CHECK(peak(buffer) == 0);
}

TEST_CASE("The position never steps back when a device opens or a pause ends") {
    Stream stream;
    stream.synth(0s).play(score_from("C4 D4 E4"));
    Samples buffer(Stream::buffer_size);
    double last = 0;
    for (int i = 0; i < 20; ++i) {
        const Seconds now{1.0 * i * Stream::buffer_size / rate};
        stream.synth(now).set_paused(i == 12);
        CHECK(stream.position(now).steps >= std::exchange(last, stream.position(now).steps));
        if (i >= 5) stream.pull(buffer, now);
        CHECK(stream.position(now).steps >= std::exchange(last, stream.position(now).steps));
    }
    CHECK(last > 0.15);
}

TEST_CASE("When its device is lost, the tune goes on from its place by the clock") {
    Stream stream;
    stream.synth(0s).play(score_from("r r r r r r r r"));
    Samples second(rate);
    for (const Seconds now : {0s, 1s}) stream.pull(second, now);
    stream.lose_device(2s);
    CHECK(stream.position(2s).steps == 2);
    stream.lose_device(3s);
    CHECK(stream.position(3500ms).steps == 3.5);
    stream.pull(second, 4s);
    CHECK(stream.position(4s).steps == 4);
}

TEST_CASE("A speaker can leave its device unopened until the first frame has been shown") {
    const Environment driver{"SDL_AUDIODRIVER", "dummy"};
    Speaker speaker{Speaker::Opening::on_update};
    speaker.play(score_from("C4 D4"));
    CHECK(speaker.position().playing);
    CHECK(speaker.device() == Speaker::Device::opening);
    speaker.update();
    CHECK(speaker.device() == Speaker::Device::open);
}

TEST_CASE("A speaker leaves Ctrl+C to a program with no window") {
    const Environment driver{"SDL_AUDIODRIVER", "dummy"};
    const auto before = std::signal(SIGINT, SIG_DFL);
    Speaker speaker;
    speaker.update();
    REQUIRE(speaker.device() == Speaker::Device::open);
    CHECK((std::signal(SIGINT, before) == SIG_DFL));
}

TEST_CASE("A program is told what is heard or, with no sound, where its tune would be") {
    TunePosition told;
    const Program program{.draw = [&](Frame& frame) { told = frame.tune; },
                          .tune = score_from("C4 D4", "", 300)};
    Display display;
    Playback playback{program, display};
    for (int frame = 0; frame <= 25; ++frame) playback.step();
    CHECK(told.beats == 2.5);
    CHECK(told.step == 0.5);
    playback.step({}, TunePosition{.beats = 7});
    CHECK(told.beats == 7);
}
