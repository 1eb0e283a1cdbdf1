// Times the synthesiser and the making of a speaker, and measures aliasing.

#include <inkmine/platform/speaker.hpp>
#include <inkmine/sound/stream.hpp>

#include "bench/measure.hpp"
#include "sound/listening.hpp"

namespace inkmine::bench {
namespace {

/// The share of one core, in percent, that it takes to play two voices under so many effects.
double load(int effects) {
    Synth synth;
    synth.play(test::score_from("C5 E5 G5 C6", "C3 - G2 -", 480));
    std::array<float, Stream::buffer_size> buffer{};
    constexpr int buffers = 90;
    const double seconds = median_seconds([&] {
        for (int i = 0; i < effects; ++i)
            synth.play(Effect{{.from = 100, .to = 60, .milliseconds = 1000, .noise = 6}});
        for (int i = 0; i < buffers; ++i) synth.render(buffer);
    });
    return 100 * seconds * test::rate / (buffers * Stream::buffer_size);
}

void measure(Report& report) {
    report.at_most("two voices", load(0), 1, "% of a core");
    report.at_most("two voices and four effects", load(Synth::max_effects), 2, "% of a core");

    const Stopwatch making;
    const Speaker speaker;
    report.at_most("making a speaker", making.elapsed().count() * 1000, 5, "ms");

    constexpr int c7 = 96;
    const double hertz = frequency_of(c7);
    const test::Samples samples = test::render(Effect{beep(c7, 1000)}, 0.5);
    report.at_most("loudest alias of C7", test::worst_alias(test::between(samples, 0.1, 0.5), hertz), -80,
                   "dB");
    Report::figure("loudest alias of a naive square wave's C7",
                   test::worst_alias(test::naive_square(hertz, samples.size()), hertz), "dB");
}

}  // namespace
}  // namespace inkmine::bench

int main() {
    return inkmine::bench::run(inkmine::bench::measure);
}
