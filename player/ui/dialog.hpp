#pragma once
#include "player/ui/menu_page.hpp"

namespace inkmine::player {

/// A panel over the page beneath, with a message and answers. It closes before the chosen answer runs. Back
/// closes it with no answer. The first answer starts selected, so make that the harmless one.
class Dialog : public MenuPage {
public:
    Dialog(PageStack& stack, std::string title, std::string message, std::vector<Entry> answers = {{"OK"}});

    void draw(Display& display) override;
    [[nodiscard]] bool floats() const override { return true; }
    [[nodiscard]] std::string caption() const override;

protected:
    [[nodiscard]] std::string heading() const override { return title_; }
    void choose(const Entry& entry) override;

private:
    std::string title_, message_;
    Rect panel_, text_;
};

/// An Error's message as a sentence for a panel.
[[nodiscard]] std::string sentence(const std::exception& error);

}  // namespace inkmine::player
