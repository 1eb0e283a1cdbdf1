#pragma once
#include <inkmine/check/check.hpp>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace inkmine::editor {

/// What is known about one version of a world.
struct Findings {
    struct OfRoom {
        check::Report report;
        std::vector<Cell> standing;  ///< Where the player can stand.
    };

    std::shared_ptr<const check::Report> game;  ///< Null until the world has been surveyed.
    std::map<RoomId, std::shared_ptr<const OfRoom>> rooms;
    bool complete = false;  ///< Nothing more will be found.
};

/// Checks worlds on a thread of its own: first the proofs, then routes for the room in focus, the game and
/// the other rooms, and then it tries harder at what is still unknown. None of its calls waits for that work.
class BackgroundCheck {
public:
    /// The most time spent on one version of the world. What is undecided by then stays unknown, so that an
    /// idle editor stops using the processor.
    static constexpr std::chrono::seconds longest{45};

    /// `on_news` is called on the checking thread when there is news worth showing.
    explicit BackgroundCheck(std::function<void()> on_news);
    BackgroundCheck(const BackgroundCheck&) = delete;
    BackgroundCheck& operator=(const BackgroundCheck&) = delete;
    ~BackgroundCheck();

    /// Drops the work in hand, whose world is out of date.
    void cancel();
    /// Cancels, and starts on a world. `prepare` runs on the checking thread and brings that thread's own
    /// copy of the world up to date. Each `prepare` is run, in order, even if its check is cancelled first.
    /// It must not throw.
    void start(std::function<void(World&)> prepare);
    /// Asks for this room to be checked before the others.
    void focus(RoomId room) { focus_ = room; }

    /// What has been found since the last call about the latest world, if anything.
    [[nodiscard]] std::optional<Findings> take_news();

private:
    void serve();
    void check_world();
    void publish(const Findings& findings, bool urgent = true);

    std::function<void()> on_news_;
    check::Limits::Clock::time_point last_news_;
    std::mutex mutex_;
    std::condition_variable woken_;
    std::vector<std::function<void(World&)>> preparations_;
    bool wanted_ = false, closing_ = false;
    std::optional<Findings> news_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<RoomId> focus_{};
    World world_;  ///< Only for the checking thread.
    std::thread thread_;
};

}  // namespace inkmine::editor
