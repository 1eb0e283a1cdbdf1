#pragma once
#include <inkmine/platform/application.hpp>
#include <inkmine/platform/output.hpp>

#include "player/ui/page_stack.hpp"

namespace inkmine::player {

/// The settings that a window should be opened with.
[[nodiscard]] ViewOptions view_of(const Settings& settings);

/// Runs a stack of pages on an Output, with sound. It owns all that it uses, so it can outlive the function
/// that made it. Open a page before the first frame; it ends when the last page closes.
class PageRunner final : public Application {
public:
    /// `title` is the window's, which the caption need not repeat. The rest are as for a PageStack.
    PageRunner(std::string title, std::unique_ptr<Output> output, std::shared_ptr<Storage> storage,
               const ViewOptions& flags = {});

    [[nodiscard]] PageStack& stack() { return stack_; }

    std::optional<Seconds> frame(Seconds now) override;
    void sleep(Seconds timeout) override { output_->sleep(timeout); }

private:
    void handle(const Event& event, Seconds now);
    /// Passes a change of the options to the window, and an Alt+Enter to the options.
    void match_view();
    /// Draws the pages, and presents the picture if it has changed.
    void show();

    std::string title_;
    std::unique_ptr<Output> output_;
    Speaker speaker_{Speaker::Opening::on_update};
    PageStack stack_;
    bool started_ = false;
    ViewOptions wanted_view_;                 ///< What the settings said at the last frame.
    std::optional<ViewOptions> actual_view_;  ///< What the window had then. A terminal has nothing.

    // The picture that was last presented.
    bool must_present_ = true;  ///< Even if the picture is the same, as when the window has been resized.
    Canvas canvas_;
    Border border_;
    FlashPhase flash_{};
    Seconds display_time_{};
};

}  // namespace inkmine::player
