#pragma once
#include "player/storage/save_store.hpp"
#include "player/ui/menu_page.hpp"
#include "player/ui/room_preview.hpp"

namespace inkmine::player {

/// A game's name, author, title room, story and high score, and the way in to it.
class TitlePage final : public MenuPage {
public:
    /// `leave` is the label of the entry that closes it.
    TitlePage(PageStack& stack, std::shared_ptr<const Game> game, SaveStore saves,
              std::string leave = "Quit");

    /// For a game that has nowhere to leave to. `instead` takes the place of the entry that closes the page,
    /// and Back does nothing. Call it before the page is shown.
    void stay_open(Entry instead) { instead_of_leaving_ = std::move(instead); }

    void show() override;
    void press(Button button) override;
    void advance() override;
    void draw(Display& display) override;
    [[nodiscard]] Seconds idle_time() const override { return frame_time; }

private:
    [[nodiscard]] std::string heading() const override;
    void play(const GameState& start);
    void begin_afresh();
    void resume();

    std::shared_ptr<const Game> game_;
    SaveStore saves_;
    std::string leave_;
    std::optional<Entry> instead_of_leaving_;
    Sprite name_;
    Ticker story_;
    RoomPreview room_preview_;
    Seconds opened_, age_{};
    int high_score_ = 0;
    bool arriving_ = true;  ///< It is new, or a game has been played since it was last on top.
};

}  // namespace inkmine::player
