#pragma once
#include <inkmine/platform/playback.hpp>

#include "app/menu/front_page.hpp"

namespace inkmine::menu {

/// The demos, with a window on the selected one as it runs. Choosing one gives it the whole display.
class DemoList final : public FrontPage {
public:
    explicit DemoList(player::PageStack& stack);

    void show() override { selection_changed(); }
    void advance() override;

private:
    /// A demo running on a display of its own, with no input and no sound.
    struct Preview {
        Preview(Program demo, Seconds now);

        Program program;
        Display display;
        Playback playback;
        TickClock clock;
    };

    [[nodiscard]] std::string heading() const override { return "Demos"; }
    void selection_changed() override;
    void draw_picture(Canvas& canvas) override;

    std::optional<Preview> preview_;
};

}  // namespace inkmine::menu
