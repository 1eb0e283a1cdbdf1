#include "player/pages/title_page.hpp"
#include "player/ui/page_runner.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/scripted_output.hpp"

namespace inkmine::test {
namespace {

using namespace player;

/// A whole game with no window, folder or clock, driven 60 times a second as a browser would drive it.
struct AnimatedGame {
    std::vector<std::string> reports;
    std::unique_ptr<ScriptedOutput> owned = std::make_unique<ScriptedOutput>(reports);
    ScriptedOutput& output = *owned;
    PageRunner runner;
    Seconds now{};

    explicit AnimatedGame(const std::shared_ptr<Storage>& storage)
        : runner{"Test", std::move(owned), storage} {
        const World world =
            one_room({"......M...*...................*.", "================================"});
        runner.stack().open<TitlePage>(std::make_shared<const Game>(world), SaveStore{storage, "test"});
        run(0.1);
    }

    /// Returns the last frame's answer.
    std::optional<Seconds> run(double seconds, std::vector<Event> events = {}) {
        output.events = std::move(events);
        std::optional<Seconds> due;
        for (int frame = 0; frame < seconds * 60; ++frame) due = runner.frame(now += Seconds{1.0 / 60});
        return due;
    }
    void tap(Key key) { run(0.1, {KeyDown{{key}}, KeyUp{{key}}}); }
};

}  // namespace

TEST_CASE("A game is played, saved and continued by frames alone, with any storage") {
    const std::shared_ptr<Storage> storage = memory_storage();
    {
        AnimatedGame first{storage};
        CHECK(first.output.caption == "Title screen: Play");
        first.tap(Key::enter);
        first.run(1.5, {KeyDown{{Key::right}}});
        CHECK_FALSE(first.run(0.1, {Quit{}}));
        CHECK(first.output.sleeps == 0);
    }
    const SaveStore saves{storage, "test"};
    CHECK(saves.high_score() > 0);
    CHECK(saves.load_game().score == saves.high_score());
    CHECK(AnimatedGame{storage}.output.caption == "Title screen: Continue");
}

TEST_CASE("A paused game with no flashing asks for no frames, and presents none") {
    const std::shared_ptr<Storage> storage = memory_storage();
    storage->write("settings.txt", "reduced-flashing = on\n");
    AnimatedGame game{storage};
    game.tap(Key::enter);
    const Seconds next_tick = game.run(0.1).value();
    CHECK(next_tick < game.now + Seconds{0.1});
    game.tap(Key::escape);
    const int presented = game.output.presented;
    CHECK(game.run(1).value() == Seconds::max());
    CHECK(game.output.presented == presented);
    game.run(0.1, {RedrawNeeded{}});
    CHECK(game.output.presented == presented + 1);
}

}  // namespace inkmine::test
