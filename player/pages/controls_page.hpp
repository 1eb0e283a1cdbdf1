#pragma once
#include "player/ui/menu_page.hpp"

namespace inkmine::player {

/// Shows what each button is bound to, and asks for new keys or pad buttons one by one.
class ControlsPage final : public MenuPage {
public:
    explicit ControlsPage(PageStack& stack);

    bool intercept(const Event& event) override;
    void draw(Display& display) override;
    [[nodiscard]] std::string caption() const override;

private:
    [[nodiscard]] std::string heading() const override { return "Keys and pad"; }
    void ask(Device device);
    void answer(const Control& control);
    [[nodiscard]] std::string prompt() const;
    void draw_table(Canvas& canvas) const;

    std::optional<Device> asking_;
    Bindings chosen_;  ///< The answers so far, in the order of `play_buttons`. None applies until all are in.
    std::string complaint_;
};

}  // namespace inkmine::player
