#pragma once
#include "app/menu/front_page.hpp"

namespace inkmine::menu {

/// What the menu keeps while its window is closed to make way for the editor's.
struct MenuState {
    /// Set if the menu closed to make way for the editor.
    std::optional<Opened> to_edit;
    std::filesystem::path browsed;  ///< The folder last looked in. Empty means the working one.
};

/// The first page of plain `inkmine`.
class MainMenu final : public WorldListPage {
public:
    MainMenu(player::PageStack& stack, MenuState& state);

    void show() override;
    bool intercept(const Event& event) override;
    void draw(Display& display) override;

private:
    [[nodiscard]] std::string heading() const override { return "Menu"; }
    /// Selects Quit, so that one Escape too many does not end the program.
    void go_back() override { select(static_cast<int>(entries().size()) - 1); }

    void play(const WorldSource& source);
    void edit(const WorldSource& source);
    void offer(const std::filesystem::path& file);
    void browse(std::function<void(const std::filesystem::path&)> chosen);
    void pick_to_edit();

    MenuState& state_;
};

}  // namespace inkmine::menu
