#include "app/game_window.hpp"

#include <fmt/core.h>

namespace inkmine::app {

GameWindow::GameWindow(const Game& game, const ViewOptions& view, PlayAgain again)
    : game_{game},
      again_{again},
      front_end_{game.name.empty() ? "Inkmine" : game.name, view},
      clock_{ticks_per_second, time_.elapsed()} {}

std::optional<Buttons> GameWindow::await_tick(const Session& session) {
    session_over_ = session.over();
    stale_ = true;
    FlashPhase shown{};
    while (!leaving_ && ticks_due_ == 0) {
        if (const FlashPhase phase = flash_phase(time_.elapsed()); stale_ || phase != shown) {
            draw(session);
            front_end_.present(shown = phase);
            stale_ = false;
        }
        const Seconds now = time_.elapsed();
        const Seconds sleep = std::min(clock_.until_next(now), until_flash_change(now));
        front_end_.await_events(sleep, [this](const Event& event) { handle(event); });
        ticks_due_ = clock_.take(time_.elapsed());
    }
    if (leaving_) return {};
    --ticks_due_;
    return controls_.take();
}

void GameWindow::handle(const Event& event) {
    const Buttons pressed = controls_.feed(event);
    if (std::holds_alternative<RedrawNeeded>(event)) stale_ = true;
    // Escape first only pauses, so that a slip does not end a game.
    if (std::holds_alternative<Quit>(event) ||
        (pressed.has(Button::back) && (clock_.paused() || session_over_))) {
        leaving_ = true;
    } else if (clock_.paused()) {
        if (!pressed.empty()) set_paused(false);
    } else if (pressed.has(Button::pause) || pressed.has(Button::back) ||
               std::holds_alternative<FocusLost>(event)) {
        set_paused(!session_over_);
    }
}

void GameWindow::set_paused(bool paused) {
    clock_.set_paused(paused, time_.elapsed());
    controls_.forget_taps();
    stale_ = true;
}

void GameWindow::draw(const Session& session) {
    Display& display = front_end_.display();
    display.canvas() = session.screen();
    display.border().fill(session.border());
    if (clock_.paused()) {
        show_banner("Paused", "Enter plays, Esc quits");
    } else if (session.over()) {
        show_banner(session.state().phase == Phase::won ? "You did it!" : "Game over",
                    again_ == PlayAgain::yes ? "Enter plays again" : "Esc quits");
    } else {
        front_end_.set_caption({});
    }
}

void GameWindow::show_banner(std::string_view title, std::string_view hint) {
    draw_banner(front_end_.display().canvas(), title, hint, game_.font());
    front_end_.set_caption(fmt::format("{} ({})", title, hint));
}

}  // namespace inkmine::app
