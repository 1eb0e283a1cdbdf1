#include <inkmine/platform/output.hpp>

namespace inkmine {

void Output::take_events(const std::function<void(const Event&)>& handle) {
    while (const std::optional<Event> event = poll()) {
        handle(*event);
        // A terminal that has closed gives Quit at every poll, so the events would never run out.
        if (std::holds_alternative<Quit>(*event)) break;
    }
}

}  // namespace inkmine
