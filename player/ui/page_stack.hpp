#pragma once
#include <inkmine/base/storage.hpp>
#include <inkmine/platform/output.hpp>
#include <inkmine/platform/speaker.hpp>

#include "player/storage/settings.hpp"
#include "player/ui/page.hpp"

#include <functional>
#include <memory>

namespace inkmine::player {

/// The settings kept in `storage`, or the defaults, with whatever `flags` turn on.
[[nodiscard]] Settings load_settings(const Storage& storage, const ViewOptions& flags = {});

/// A stack of pages, and what they share: the display, the speaker, the settings and the controls. It reads
/// no clock and no device, so a window, a terminal or a test can drive it with `feed`, `advance` and `draw`.
class PageStack {
public:
    /// `storage` holds the settings and the saved games. `flags` are from the command line: they last for
    /// this run, and are not saved. The display and speaker must outlive the stack.
    PageStack(Display& display, Speaker& speaker, std::shared_ptr<Storage> storage,
              const ViewOptions& flags = {});

    // For whatever drives it.

    /// `pointer` is the canvas pixel under the pointer, if there is one.
    void feed(const Event& event, std::optional<Point> pointer = {});
    void set_surroundings(Surroundings surroundings) { surroundings_ = surroundings; }
    /// `now` never runs backwards.
    void advance(Seconds now);
    void draw();
    /// How long the caller may sleep if no input comes.
    [[nodiscard]] Seconds idle_time() const;
    [[nodiscard]] FlashPhase flash() const;
    [[nodiscard]] std::string caption() const;
    [[nodiscard]] bool playing() const { return !finished() && pages_.back()->plays(); }
    /// Whether the last page has closed.
    [[nodiscard]] bool finished() const { return pages_.empty(); }

    // For pages.

    /// Puts a new page on top.
    template <class Kind, class... Args>
    Kind& open(Args&&... args) {
        auto page = std::make_unique<Kind>(*this, std::forward<Args>(args)...);
        Kind& opened = *page;
        pages_.push_back(std::move(page));
        return opened;
    }
    /// Removes a page and all above it. They live until the stack is next driven, so a page may close itself.
    void close(const Page& page);
    /// Closes every page, unless one refuses in `may_quit`. A second quit overrides that refusal.
    void quit();
    /// Plays an effect at the volume of the settings.
    void sound(const Effect& effect) const;
    /// Shows a line over the picture for a few seconds.
    void notify(std::string message);
    /// Runs `work`, and turns an Error from it into a notice that begins with `failure`.
    void attempt(std::string_view failure, const std::function<void()>& work);

    [[nodiscard]] Seconds now() const { return now_; }
    [[nodiscard]] Display& display() const { return display_; }
    [[nodiscard]] Speaker& speaker() const { return speaker_; }
    [[nodiscard]] Controls& play_controls() { return play_controls_; }
    [[nodiscard]] const std::shared_ptr<Storage>& storage() const { return storage_; }
    [[nodiscard]] bool in_terminal() const { return in_terminal_; }
    [[nodiscard]] Surroundings surroundings() const { return surroundings_; }

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// Applies `change` to the settings in force, at once, and to the stored ones.
    void change_settings(const std::function<void(Settings&)>& change);

private:
    struct Repeat {
        Button button;
        Seconds due;
    };

    [[nodiscard]] bool flashing() const;
    void apply_settings();
    void deliver(const Event& event, std::optional<Point> pointer);
    void press(Buttons pressed);
    void turn_wheel(float notches_up);
    void show_top();

    Display& display_;
    Speaker& speaker_;
    std::shared_ptr<Storage> storage_;
    bool in_terminal_;
    Surroundings surroundings_;
    Settings settings_;
    Controls menu_controls_, play_controls_;
    std::optional<Repeat> repeat_;
    float wheel_ = 0;  ///< Notches turned up that have not yet moved the selection.
    Seconds now_{};
    std::string notice_;
    Seconds notice_until_{};
    std::vector<std::unique_ptr<Page>> pages_, closed_;
    Page* shown_ = nullptr;
    const Page* asked_to_stay_ =
        nullptr;  ///< The page that refused the last quit. Cleared when it is on top again.
};

}  // namespace inkmine::player
