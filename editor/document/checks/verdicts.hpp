#pragma once
#include "editor/document/checks/background_check.hpp"
#include "editor/document/document.hpp"

namespace inkmine::editor {

/// Keeps the route checker's findings about a document up to date, without ever waiting for it.
class Verdicts {
public:
    using Seconds = std::chrono::duration<double>;
    /// A check begins only once edits have stopped for this long.
    static constexpr Seconds lull{0.15};

    /// `on_news` is called on another thread when `update` has something new to take.
    explicit Verdicts(std::function<void()> on_news) : check_{std::move(on_news)} {}

    /// Call in every frame. `generation` changes when another world is opened. Returns how soon it must be
    /// called again, apart from when there is news.
    [[nodiscard]] Seconds update(const Document& document, int generation, RoomId focus, Seconds now);

    /// While it is off nothing is checked, and nothing is known.
    [[nodiscard]] bool enabled() const { return enabled_; }
    void set_enabled(bool enabled);

    /// Of the present world, or null while that is not known.
    [[nodiscard]] const check::Report* of_game() const { return current_ ? findings_.game.get() : nullptr; }
    [[nodiscard]] const Findings::OfRoom* of_room(RoomId room) const {
        return current_ ? find(findings_, room) : nullptr;
    }
    /// The same, or else what was found before the latest edits, so that the screen does not blink with each.
    [[nodiscard]] const Findings::OfRoom* last_of_room(RoomId room) const;
    [[nodiscard]] bool complete() const { return current_ && findings_.complete; }

    /// What is out of reach, and the checker's warnings, as last found.
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }

private:
    [[nodiscard]] static const Findings::OfRoom* find(const Findings& findings, RoomId room);
    void send(const Document& document);

    BackgroundCheck check_;
    Findings findings_, earlier_;
    bool enabled_ = true, current_ = false;
    std::vector<Problem> problems_;
    int generation_ = -1;
    Revision seen_{}, sent_{};
    Seconds start_at_{};
};

}  // namespace inkmine::editor
