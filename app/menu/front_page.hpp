#pragma once
#include "app/menu/shelf.hpp"
#include "player/ui/menu_page.hpp"
#include "player/ui/showcase.hpp"

namespace inkmine::menu {

/// A page under the logo, with a list on the left and a moving picture on the right.
class FrontPage : public player::MenuPage {
public:
    FrontPage(player::PageStack& stack, std::string_view ticker);

    void draw(Display& display) override;
    [[nodiscard]] Seconds rest() const override { return frame_time; }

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

/// A FrontPage whose first entries are the worlds on a shelf. While another entry is selected, it shows the
/// samples in turn.
class ShelfPage : public FrontPage {
public:
    ShelfPage(player::PageStack& stack, std::string_view ticker, std::shared_ptr<Shelf> shelf);

    void advance() override;

protected:
    [[nodiscard]] const std::shared_ptr<Shelf>& shelf() const { return shelf_; }
    /// Lists the shelf's worlds, which call `chosen`, and then `others`.
    void list(const std::function<void(const Tape&)>& chosen, const std::vector<player::Entry>& others);

private:
    void selection_changed() override;
    void draw_picture(Canvas& canvas) override;
    [[nodiscard]] std::string description() const override { return description_; }
    void exhibit(const std::shared_ptr<const Game>& game);
    [[nodiscard]] std::string describe(int slot) const;

    std::shared_ptr<Shelf> shelf_;
    std::shared_ptr<const Game> exhibit_;
    std::optional<player::Showcase> showcase_;
    Seconds exhibited_{};
    int next_sample_ = 0;
    bool loading_ = false;  ///< The selected world is still being read.
    std::string description_;
};

}  // namespace inkmine::menu
