#pragma once
#include <inkmine/platform/events.hpp>

#include <string>
#include <string_view>

namespace inkmine::terminal {

/// Turns the bytes that a terminal sends into events: keys, in xterm's or the kitty protocol's way, the mouse
/// and focus. Pointer positions are in characters, from 0. What it does not know it drops.
class KeyParser {
public:
    /// A sequence may be split over calls in any way.
    [[nodiscard]] std::vector<Event> feed(std::string_view bytes);

    /// Whether part of a sequence is waiting for the rest. The Escape key looks like that.
    [[nodiscard]] bool waiting() const { return !pending_.empty(); }
    /// Call when the rest has not come.
    [[nodiscard]] std::vector<Event> give_up();

    /// Whether the terminal has answered that it will say when keys are released.
    [[nodiscard]] bool reports_releases() const { return reports_releases_; }

private:
    std::optional<Event> control_sequence(std::string_view parameters, char final);

    std::string pending_;
    bool reports_releases_ = false;
};

}  // namespace inkmine::terminal
