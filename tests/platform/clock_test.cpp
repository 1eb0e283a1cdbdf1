#include <inkmine/display/image.hpp>
#include <inkmine/platform/clock.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"

using namespace inkmine;

TEST_CASE("Ticks and flashes are the same at every refresh rate") {
    const int hertz = GENERATE(48, 60, 144);
    const double rate = GENERATE(12.5, 50.0, 200.0);
    TickClock clock{rate, Seconds{0}};
    int ticks = 0, flashes = 0;
    FlashPhase shown = FlashPhase::normal;
    for (int frame = 1; frame <= 60 * hertz; ++frame) {
        const Seconds now{static_cast<double>(frame) / hertz};
        ticks += clock.take(now);
        if (flash_phase(now) != shown) ++flashes;
        shown = flash_phase(now);
    }
    CHECK(ticks == 60 * rate);
    CHECK(flashes == 187);
}

TEST_CASE("Waking late does not make the clock drift") {
    test::Random random{1};
    TickClock clock{12.5, Seconds{0}};
    Seconds now{0};
    int ticks = 0;
    while (now < std::chrono::hours{1}) {
        now += clock.until_next(now) + std::chrono::microseconds{random.between(1, 20'000)};
        ticks += clock.take(now);
    }
    CHECK(ticks == 45'000);
}

TEST_CASE("Sleeping until the next tick gives exactly one") {
    Seconds now{86'400.3};
    TickClock clock{13.7, now};
    for (int tick = 0; tick < 1000; ++tick) {
        now += clock.until_next(now);
        REQUIRE(clock.take(now) == 1);
        REQUIRE(clock.take(now) == 0);
    }
}

TEST_CASE("A stall is not followed by a burst") {
    TickClock clock{20, Seconds{0}};
    const Seconds now{GENERATE(0.16, 5.0, 1e9)};
    CHECK(clock.until_next(now) == Seconds::zero());
    CHECK(clock.take(now) == 1);
    CHECK(clock.take(now) == 0);
    CHECK(clock.until_next(now).count() == Approx(0.05));
}

TEST_CASE("A slow rate is not mistaken for a stall") {
    TickClock clock{0.5, Seconds{0}};
    CHECK(clock.take(Seconds{2.05}) == 1);
    CHECK(clock.until_next(Seconds{2.05}).count() == Approx(1.95));
}

TEST_CASE("Time spent paused does not count") {
    TickClock clock{10, Seconds{0}};
    clock.set_paused(true, Seconds{0.04});
    clock.set_paused(true, Seconds{3});
    CHECK(clock.take(Seconds{5}) == 0);
    CHECK(clock.until_next(Seconds{5}) == Seconds::max());
    clock.set_paused(false, Seconds{9});
    CHECK(clock.take(Seconds{9}) == 0);
    CHECK(clock.until_next(Seconds{9}).count() == Approx(0.06));
}

TEST_CASE("A change of rate keeps the part of a tick that has passed") {
    TickClock clock{10, Seconds{0}};
    REQUIRE(clock.take(Seconds{0.15}) == 1);
    const bool paused = GENERATE(false, true);
    const Seconds now{paused ? 7 : 0.15};
    clock.set_paused(paused, Seconds{0.15});
    clock.set_rate(50, now);
    clock.set_paused(false, now);
    CHECK(clock.until_next(now).count() == Approx(0.01));
    CHECK(clock.take(now + Seconds{0.055}) == 3);
}

TEST_CASE("The wait for a flash ends when the phase changes") {
    test::Random random{2};
    constexpr Seconds instant{1e-7};
    for (int trial = 0; trial < 200; ++trial) {
        const Seconds now{random.between(0, 10'000'000) / 997.0};
        const Seconds change = now + until_flash_change(now);
        REQUIRE(flash_phase(change - instant) == flash_phase(now));
        REQUIRE(flash_phase(change + instant) != flash_phase(now));
    }
}
