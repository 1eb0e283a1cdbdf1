#pragma once
#include <inkmine/game/session.hpp>
#include <inkmine/platform/controls.hpp>
#include <inkmine/platform/front_end.hpp>

#include "app/commands.hpp"

namespace inkmine::app {

/// Whether a finished game offers another.
enum class PlayAgain : bool { no, yes };

/// A window or terminal that shows a session at the game's own pace, sleeping between ticks. It handles
/// pausing.
class GameWindow {
public:
    GameWindow(const Game& game, const ViewOptions& view, PlayAgain again);

    /// Shows the session until its next tick is due, and returns the buttons for that tick. Returns nothing
    /// once the user has left.
    [[nodiscard]] std::optional<Buttons> await_tick(const Session& session);

private:
    void handle(const Event& event);
    void set_paused(bool paused);
    void draw(const Session& session);
    void show_banner(std::string_view title, std::string_view hint);

    const Game& game_;
    PlayAgain again_;
    FrontEnd front_end_;
    Controls controls_;
    Stopwatch time_;
    TickClock clock_;
    int ticks_due_ = 0;
    bool leaving_ = false, stale_ = true, session_over_ = false;
};

}  // namespace inkmine::app
