#pragma once
#include <inkmine/base/files.hpp>
#include <inkmine/platform/clock.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <vector>

namespace inkmine::bench {

[[nodiscard]] inline std::filesystem::path classics_folder() {
    return to_path(INKMINE_SOURCE_DIR) / "tests/data/classics";
}

[[nodiscard]] inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The median time of `work`, run at least three times and for half a second.
[[nodiscard]] double median_seconds(auto&& work) {
    std::vector<double> times;
    for (const Stopwatch all; times.size() < 3 || all.elapsed().count() < 0.5;) {
        const Stopwatch one;
        work();
        times.push_back(one.elapsed().count());
    }
    return median(times);
}

/// Prints figures beside their targets.
class Report {
public:
    static void figure(std::string_view what, double value, std::string_view unit,
                       std::string_view remark = "") {
        fmt::print("{:<58} {:>9.2f} {} {}\n", what, value, unit, remark);
    }
    void at_most(std::string_view what, double value, double target, std::string_view unit) {
        judge(what, value, unit, value <= target, fmt::format("at most {}", target));
    }
    void at_least(std::string_view what, double value, double target, std::string_view unit) {
        judge(what, value, unit, value >= target, fmt::format("at least {}", target));
    }
    void require(bool met) { all_met_ = all_met_ && met; }
    [[nodiscard]] bool all_met() const { return all_met_; }

private:
    void judge(std::string_view what, double value, std::string_view unit, bool met,
               std::string_view target) {
        figure(what, value, unit, fmt::format("({}{})", met ? "" : "MISSED: ", target));
        require(met);
    }
    bool all_met_ = true;
};

/// A benchmark's exit code: 0 if every target was met.
inline int run(void (*measure)(Report&)) noexcept {
    try {
        Report report;
        measure(report);
        return report.all_met() ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}

}  // namespace inkmine::bench
