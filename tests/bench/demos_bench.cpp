// Times each demo's drawing, and the putting together of its layers: all that comes before presenting.

#include <inkmine/platform/playback.hpp>

#include "bench/measure.hpp"
#include "samples/demos.hpp"

namespace inkmine::bench {
namespace {

/// Each frame's least time over a few runs, in milliseconds, which leaves out other programs' interruptions.
std::vector<double> frame_times(const Demo& demo) {
    constexpr int runs = 5, frames = 1000;
    std::vector<double> times(frames, 1e9);
    for (int run = 0; run < runs; ++run) {
        const Program program = demo.make();
        Display display;
        Canvas scratch;
        Playback playback{program, display};
        for (double& least : times) {
            const Stopwatch stopwatch;
            playback.step();
            static_cast<void>(display.composed(scratch));
            least = std::min(least, stopwatch.elapsed().count() * 1000);
        }
    }
    return times;
}

void measure(Report& report) {
    for (const Demo& demo : all_demos()) {
        const std::vector<double> times = frame_times(demo);
        Report::figure(fmt::format("{}: median frame", demo.name), median(times), "ms");
        report.at_most(fmt::format("{}: slowest of {} frames", demo.name, times.size()),
                       std::ranges::max(times), 1, "ms");
    }
}

}  // namespace
}  // namespace inkmine::bench

int main() {
    return inkmine::bench::run(inkmine::bench::measure);
}
