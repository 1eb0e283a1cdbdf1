#pragma once
#include <inkmine/game/game.hpp>

#include "player/ui/menu_page.hpp"

namespace inkmine::player {

/// How a game ended.
struct Result {
    bool won = false;
    GameState state;
    std::optional<int> high_score;  ///< The one to beat, if scores are being kept.
};

/// The ending, with fireworks, or the game over, with rain.
class ResultPage final : public MenuPage {
public:
    /// So that a last desperate jump does not choose anything, input waits this long.
    static constexpr Seconds input_delay{0.8};

    /// Choosing an answer closes the page first. Back chooses the last.
    ResultPage(PageStack& stack, std::shared_ptr<const Game> game, const Result& result,
               std::vector<Entry> answers);

    void press(Button button) override;
    void advance() override;
    void draw(Display& display) override;
    [[nodiscard]] Seconds idle_time() const override { return frame_time; }

private:
    [[nodiscard]] std::string heading() const override { return result_.won ? "You did it!" : "Game over"; }
    void choose(const Entry& entry) override;
    void go_back() override { choose(Entry{entries().back()}); }
    void draw_hero(Canvas& canvas) const;
    void draw_words(Canvas& canvas) const;
    void draw_figures(Canvas& canvas) const;

    std::shared_ptr<const Game> game_;
    Result result_;
    Sprite headline_;
    std::string words_;
    Seconds opened_, age_{};
};

}  // namespace inkmine::player
