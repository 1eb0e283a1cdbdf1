#include "check/reports.hpp"

#include <inkmine/world/world_file.hpp>

#include "support/catch.hpp"
#include "support/folders.hpp"

namespace inkmine::test {

using check::Report;

World case_world(const std::string& name) {
    return load_world(source_path("tests/data/cases/check/" + name + ".world.json"));
}

Report check_of(const World& world, std::optional<int> room, int threads) {
    return check::Checker{world}.check(room ? std::optional{RoomId{*room}} : std::nullopt,
                                       {.threads = threads}, 400);
}

TickEvent follow(Play& play, const World& world, const Report& report) {
    INFO(report.summary);
    REQUIRE(report.verdict == check::Verdict::finishable);
    const Recording route = parse_recording(recording_text(report.route.value()));
    play.state = start_of(route, world, play.game);
    TickEvent event = TickEvent::none;
    for (const Input input : route.keys) {
        event = play.tap(input);
        if (event == TickEvent::dead) FAIL("the route loses a life");
    }
    return event;
}

TickEvent follow(const World& world, const Report& report, int* items) {
    Play play{world};
    const TickEvent event = follow(play, world, report);
    if (items != nullptr) *items = play.game.item_count - play.state.items_left;
    return event;
}

std::string warnings_of(const Report& report) {
    std::string all;
    for (const Problem& warning : report.warnings) all += warning.message + "\n";
    return all;
}

}  // namespace inkmine::test
