#pragma once
#include <inkmine/game/session.hpp>

#include "player/storage/save_store.hpp"
#include "player/ui/page_stack.hpp"

namespace inkmine::player {

/// Whether a game is saved, and where its keys come from.
struct PlaySetup {
    /// Keeps the saved game and the high score. Without one, nothing is kept.
    std::optional<SaveStore> saves;
    /// For recording and replaying. It is given the player's keys for each tick that takes any, and returns
    /// those to use, or nothing to stop. With one, only a single game is played.
    std::function<std::optional<Input>(Input)> replace_input;
};

/// A game being played, with its pause menu. With a save store, the game is saved as it begins, at each new
/// room, life or checkpoint, on pausing and on quitting; and the saved game goes when it is won or lost.
class PlayPage final : public Page {
public:
    PlayPage(PageStack& stack, std::shared_ptr<const Game> game, const GameState& start,
             PlaySetup setup = {});

    void show() override;
    bool intercept(const Event& event) override;
    void press(Button button) override;
    void advance() override;
    [[nodiscard]] bool may_quit() override;
    void draw(Display& display) override;
    [[nodiscard]] Seconds idle_time() const override { return clock_.until_next(stack().now()); }
    [[nodiscard]] std::string caption() const override;
    [[nodiscard]] bool plays() const override { return true; }

    [[nodiscard]] const Session& session() const { return session_; }

private:
    void begin(const GameState& start);
    /// Returns whether play goes on.
    bool tick();
    [[nodiscard]] std::optional<Input> take_input();
    void match_tune();
    void pause();
    void finish();
    void leave();
    /// Brings the save store up to date. Throws an Error if it cannot.
    void save() const;
    /// Saves, and shows a notice the first time that fails.
    void autosave();
    /// Saves the game and returns true or, if it cannot, asks whether to do `anyway`.
    bool save_or_ask(std::function<void()> anyway);

    std::shared_ptr<const Game> game_;
    PlaySetup setup_;
    GameState start_;  ///< Where "Play again" begins.
    int high_score_;   ///< Before this game.
    Session session_;
    SessionLook look_;
    TickClock clock_;
    std::optional<int> tune_;
    const Page* pause_menu_ = nullptr;  ///< The latest to be opened.
    bool won_ = false;         ///< A win is being shown. Under some rules the game then goes round again.
    bool stale_jump_ = false;  ///< Jump is still held from a menu, and is ignored until it is released.
    bool warned_ = false;
};

}  // namespace inkmine::player
