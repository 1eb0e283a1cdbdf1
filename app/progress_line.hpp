#pragma once
#include <inkmine/platform/clock.hpp>

#include <fmt/core.h>

namespace inkmine::app {

/// What to write on standard error to show progress: a line that is rewritten in place on a terminal, and
/// repeated now and then in a log. Work that ends soon shows nothing.
class ProgressLine {
public:
    explicit ProgressLine(bool terminal) : terminal_{terminal} {}

    [[nodiscard]] std::string show(Seconds elapsed, std::string_view text) {
        if (elapsed < next_) return {};
        next_ = elapsed + Seconds{terminal_ ? 0.1 : 5};
        shown_ = true;
        return fmt::format("{}{:.1f} s, {}{}", clear(), elapsed.count(), text, terminal_ ? "" : "\n");
    }
    [[nodiscard]] std::string_view clear() const { return terminal_ && shown_ ? "\r\x1B[K" : ""; }

private:
    bool terminal_, shown_ = false;
    Seconds next_{terminal_ ? 0.2 : 2};
};

}  // namespace inkmine::app
