#pragma once
#include "player/ui/menu_page.hpp"

namespace inkmine::menu {

/// Walks the folders in search of a world, a snapshot or a tape. Typing a letter goes to the next name that
/// begins with it.
class BrowserPage final : public player::MenuPage {
public:
    /// It begins in `folder`, or the nearest one above, and keeps that up to date. It closes before it calls
    /// `chosen`.
    BrowserPage(player::PageStack& stack, std::filesystem::path& folder,
                std::function<void(const std::filesystem::path&)> chosen);

    bool intercept(const Event& event) override;
    void draw(Display& display) override;

private:
    [[nodiscard]] std::string heading() const override { return "Open a file"; }
    void enter(const std::filesystem::path& folder);
    void go_up();
    [[nodiscard]] player::Entry entry_for(const std::string& name, bool is_folder);

    std::filesystem::path& folder_;
    std::function<void(const std::filesystem::path&)> chosen_;
    std::string remark_;
    int shortcuts_ = 0;  ///< How many entries, such as "Up a folder", come before the folder's own.
};

}  // namespace inkmine::menu
