#pragma once
#include "app/menu/world_list.hpp"
#include "player/ui/menu_page.hpp"
#include "player/ui/room_preview.hpp"

namespace inkmine::menu {

/// A page under the logo, with a list on the left and a moving picture on the right.
class FrontPage : public player::MenuPage {
public:
    FrontPage(player::PageStack& stack, std::string_view ticker);

    void draw(Display& display) override;
    [[nodiscard]] Seconds idle_time() const override { return frame_time; }

protected:
    static constexpr Rect picture_box{112, 50, 142, 96};

    [[nodiscard]] Seconds age() const { return stack().now() - opened_; }
    virtual void draw_picture(Canvas& canvas) = 0;
    /// The words under the picture.
    [[nodiscard]] virtual std::string description() const { return current().help; }

private:
    player::Ticker ticker_;
    Seconds opened_;
};

/// A FrontPage whose first entries are those of a WorldList. While another entry is selected, it shows the
/// samples in turn.
class WorldListPage : public FrontPage {
public:
    WorldListPage(player::PageStack& stack, std::string_view ticker, std::shared_ptr<WorldList> worlds);

    void advance() override;

protected:
    [[nodiscard]] const std::shared_ptr<WorldList>& worlds() const { return worlds_; }
    /// Lists the worlds, and then `others`. Choosing a world calls `chosen`.
    void list(const std::function<void(const WorldSource&)>& chosen,
              const std::vector<player::Entry>& others);

private:
    void selection_changed() override;
    void draw_picture(Canvas& canvas) override;
    [[nodiscard]] std::string description() const override { return description_; }
    void preview(const std::shared_ptr<const Game>& game);
    [[nodiscard]] std::string describe(int index) const;

    std::shared_ptr<WorldList> worlds_;
    std::shared_ptr<const Game> previewed_;
    std::optional<player::RoomPreview> room_preview_;
    Seconds previewed_since_{};
    int next_sample_ = 0;
    bool loading_ = false;  ///< The selected world is still being read.
    std::string description_;
};

}  // namespace inkmine::menu
