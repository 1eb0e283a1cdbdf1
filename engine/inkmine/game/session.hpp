#pragma once
#include <inkmine/game/view.hpp>

namespace inkmine {

/// How a person wants a game shown. It never bears on play.
struct SessionLook {
    bool clash = true;
    bool reduced_flashing = false;  ///< The screen does not run through the colours.

    friend bool operator==(SessionLook, SessionLook) = default;
};

/// A game as a person sees it: the whole screen, and the short pauses that show a death or a way out.
/// It reads no clock and no keys, so any front end can drive it. The game must outlive it.
class Session {
public:
    Session(const Game& game, const GameState& state, int high_score = 0);

    void set_look(SessionLook look);

    /// Whether the next tick will be spent on a pause, and so ignore its input.
    [[nodiscard]] bool pausing() const { return pause_ticks_ > 0; }
    /// What the present pause shows, or `none` if there is no pause.
    [[nodiscard]] TickEvent pause_cause() const { return pausing() ? pause_cause_ : TickEvent::none; }
    /// Call `ticks_per_second` times a second. Allocates nothing.
    void tick(Input input);
    /// Starts the room again from where the player came in, cutting short any pause.
    void return_to_entrance();
    /// What happened in the latest tick. One that was spent on a pause has neither.
    [[nodiscard]] Cues cues() const { return cues_; }
    [[nodiscard]] TickEvent event() const { return event_; }

    /// Whether the game is won or lost, and that has been shown.
    [[nodiscard]] bool over() const;
    [[nodiscard]] const GameState& state() const { return state_; }
    [[nodiscard]] int high_score() const { return high_score_; }
    /// It has 1×1 cells if the game scrolls or clash is off.
    [[nodiscard]] const Canvas& screen() const { return screen_; }
    [[nodiscard]] Colour border() const { return border_; }

private:
    void redraw();
    void show_picture();
    void show_pause();

    const Game* game_;
    GameState state_;
    int high_score_;
    SessionLook look_;
    Canvas picture_, status_, screen_;
    ClashFreePainter painter_;
    Point camera_;
    Cues cues_;
    TickEvent event_ = TickEvent::none;
    Colour border_{};
    TickEvent pause_cause_ = TickEvent::none;
    int pause_ticks_ = 0;
};

/// Draws a framed message over the middle of the play area.
void draw_banner(Canvas& screen, std::string_view title, std::string_view hint, const Font& font);

}  // namespace inkmine
