#pragma once
#include "player/ui/menu_page.hpp"

namespace inkmine::player {

/// The settings. Each change takes effect, and is kept, at once.
class OptionsPage final : public MenuPage {
public:
    explicit OptionsPage(PageStack& stack);

    void advance() override;
    void draw(Display& display) override;

private:
    [[nodiscard]] std::string heading() const override { return "Options"; }
    [[nodiscard]] Entry entry_for(const Option& option);
    void set(const Option& option, int value);
    void list();

    Settings listed_;
};

}  // namespace inkmine::player
