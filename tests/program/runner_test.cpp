#include <inkmine/platform/program_runner.hpp>

#include "support/catch.hpp"
#include "support/scripted_output.hpp"

namespace inkmine::test {

TEST_CASE("A program keeps its own rate under any monitor's frames, and never sleeps") {
    const int monitor_rate = GENERATE(30, 60, 144);
    std::vector<std::string> reports;
    auto owned = std::make_unique<ScriptedOutput>(reports);
    ScriptedOutput& output = *owned;
    int drawn = 0;
    // The Program is a temporary, as it is when main has returned.
    ProgramRunner runner{{.draw = [&drawn, count = 0](Frame&) mutable { drawn = ++count; }},
                         std::move(owned)};

    CHECK(runner.frame({}).value().count() == Approx(0.02));
    for (int frame = 1; frame <= 2 * monitor_rate; ++frame) {
        const Seconds now{static_cast<double>(frame) / monitor_rate};
        REQUIRE(runner.frame(now).value() > now);
    }
    CHECK(drawn == 101);
    CHECK(output.presented == 1 + 2 * std::min(monitor_rate, 50));

    // A minute in a hidden tab is not made up for.
    CHECK(runner.frame(Seconds{62}).value().count() == Approx(62.02));
    CHECK(drawn == 102);

    output.events = {KeyDown{{Key::escape}}};
    CHECK_FALSE(runner.frame(Seconds{63}));
    CHECK(drawn == 102);
    CHECK(output.sleeps == 0);
}

TEST_CASE("The desktop loop sleeps only until the frame that is asked for, and stops when there is none") {
    struct Scripted final : Application {
        std::optional<Seconds> frame(Seconds now) override {
            const std::array<std::optional<Seconds>, 4> answers{now, now + Seconds{100}, Seconds::max(), {}};
            return answers.at(frames++);
        }
        void sleep(Seconds timeout) override { sleeps.push_back(timeout.count()); }

        std::size_t frames = 0;
        std::vector<double> sleeps;
    } application;
    run_loop(application);
    CHECK(application.frames == 4);
    CHECK_THAT(application.sleeps, Catch::Approx<double>({100, Seconds::max().count()}).epsilon(0.1));
}

}  // namespace inkmine::test
