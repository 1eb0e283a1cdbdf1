#pragma once
#include <inkmine/platform/output.hpp>

namespace inkmine::test {

/// Shows nothing, and gives the events that a test has queued.
struct ScriptedOutput final : Output {
    Display shown;
    std::vector<Event> events;
    std::string caption;
    int presented = 0, sleeps = 0;
    std::vector<std::string>& reports;

    explicit ScriptedOutput(std::vector<std::string>& lines) : reports{lines} {}
    Display& display() override { return shown; }
    void present(FlashPhase /*phase*/) override { ++presented; }
    Image picture(FlashPhase phase) override { return to_image(shown, phase); }
    void set_caption(const std::string& text) override { caption = text; }
    void report(const std::string& line) override { reports.push_back(line); }
    [[nodiscard]] std::optional<Point> pointer() const override { return {}; }
    void sleep(Seconds /*timeout*/) override { ++sleeps; }
    std::optional<Event> poll() override {
        if (events.empty()) return {};
        Event event = events.front();
        events.erase(events.begin());
        return event;
    }
};

}  // namespace inkmine::test
