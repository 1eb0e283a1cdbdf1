#pragma once
#include "editor/document/checks/background_check.hpp"
#include "editor/document/document.hpp"

namespace inkmine::editor {

/// Keeps the route checker's findings about a document up to date, without ever waiting for it.
class Verdicts {
public:
    using Seconds = std::chrono::duration<double>;
    /// A check begins only once edits have stopped for this long.
    static constexpr Seconds debounce{0.15};

    /// `on_news` is called on another thread when `update` has something new to take.
    explicit Verdicts(std::function<void()> on_news) : check_{std::move(on_news)} {}

    /// Call in every frame. `world_serial` changes when another world is opened. Returns the longest
    /// that the next call may wait. Call it sooner if `on_news` is called.
    [[nodiscard]] Seconds update(const Document& document, int world_serial, RoomId focus, Seconds now);

    /// While it is off nothing is checked, and nothing is known.
    [[nodiscard]] bool enabled() const { return enabled_; }
    void set_enabled(bool enabled);

    /// The findings about the world as it is now. These two are null until the check has got that far.
    [[nodiscard]] const check::Report* of_game() const { return current_ ? findings_.game.get() : nullptr; }
    [[nodiscard]] const Findings::OfRoom* of_room(RoomId room) const {
        return current_ ? find(findings_, room) : nullptr;
    }
    /// As `of_room`, but falls back on what was found before the latest edits, so that the screen does not
    /// blink with each edit.
    [[nodiscard]] const Findings::OfRoom* last_of_room(RoomId room) const;
    [[nodiscard]] bool complete() const { return current_ && findings_.complete; }

    /// What is out of reach, and the checker's warnings, as last found.
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }

private:
    [[nodiscard]] static const Findings::OfRoom* find(const Findings& findings, RoomId room);
    /// Drops all findings, so that the next update checks the whole world again.
    void forget();
    void send(const Document& document);

    BackgroundCheck check_;
    Findings findings_, earlier_;
    bool enabled_ = true, current_ = false;
    std::vector<Problem> problems_;
    int world_serial_ = -1;
    Revision seen_{}, sent_{};
    Seconds start_at_{};
};

}  // namespace inkmine::editor
