#include <inkmine/base/files.hpp>

#include "player/player.hpp"
#include "player/rig.hpp"
#include "support/environment.hpp"
#include "support/folders.hpp"

#include <SDL.h>

namespace inkmine::test {
namespace {

using namespace player;

class BlankPage : public Page {
public:
    using Page::Page;
    void draw(Display& /*display*/) override {}
    [[nodiscard]] std::string caption() const override { return {}; }
};

/// Counts the rows that a menu's selection would have gone up.
struct Counter : BlankPage {
    using BlankPage::BlankPage;
    void press(Button button) override { rows += button == Button::up ? 1 : -1; }

    int rows = 0;
};

/// Is a menu for a frame, then a game, then a menu again, and notes whether the screen saver was allowed.
class Switcher : public BlankPage {
public:
    Switcher(PageStack& stack, std::vector<bool>& allowed) : BlankPage{stack}, allowed_{allowed} {}

    void draw(Display& /*display*/) override { allowed_.push_back(SDL_IsScreenSaverEnabled() == SDL_TRUE); }
    void advance() override {
        if (allowed_.size() == 3) stack().close(*this);
    }
    [[nodiscard]] bool plays() const override { return allowed_.size() == 1; }
    [[nodiscard]] Seconds idle_time() const override { return {}; }

private:
    std::vector<bool>& allowed_;
};

}  // namespace

TEST_CASE("Menus add up fractions of a wheel notch") {
    const ScratchFolder folder;
    Rig rig{folder.path()};
    const Counter& counter = rig.stack.open<Counter>();
    const auto rows_after = [&](int turns, float notches) {
        for (int turn = 0; turn < turns; ++turn) rig.stack.feed(WheelTurned{.up = notches});
        return counter.rows;
    };
    CHECK(rows_after(9, 0.1F) == 0);
    CHECK(rows_after(1, 0.1F) == 1);
    CHECK(rows_after(100, 0.01F) == 2);
    CHECK(rows_after(1, 3.5F) == 5);
    // The half that is left over does not hold back a notch the other way.
    CHECK(rows_after(1, -1) == 4);
    CHECK(rows_after(8, -0.25F) == 2);
    CHECK(rows_after(5, 0) == 2);
}

TEST_CASE("The screen saver is held off during play, and not in menus") {
    const ScratchFolder folder;
    const std::string settings = path_text(folder.path());
    const Environment on_posix{"XDG_DATA_HOME", settings.c_str()}, on_windows{"APPDATA", settings.c_str()};
    std::vector<bool> allowed;
    run_pages("Test", {}, [&](PageStack& stack) { stack.open<Switcher>(allowed); });
    CHECK(allowed == std::vector{true, false, true});
}

}  // namespace inkmine::test
