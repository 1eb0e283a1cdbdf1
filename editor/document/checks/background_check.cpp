#include "editor/document/checks/background_check.hpp"

#include <inkmine/base/threads.hpp>

#include <set>
#include <utility>

namespace inkmine::editor {
namespace {

std::size_t bytes_of(const Findings::OfRoom& found) {
    const check::Report& report = found.report;
    std::size_t bytes =
        sizeof found + found.standing.capacity() * sizeof(Cell) +
        (report.unreachable_items.capacity() + report.unreachable_exits.capacity()) * sizeof(check::Spot);
    if (report.route) bytes += report.route->keys.capacity() * sizeof(Input);
    for (const Problem& warning : report.warnings) bytes += sizeof warning + warning.message.capacity();
    return bytes;
}

}  // namespace

BackgroundCheck::BackgroundCheck(std::function<void()> on_news)
    : on_news_{std::move(on_news)}, thread_{[this] { serve(); }} {}

BackgroundCheck::~BackgroundCheck() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = cancelled_ = true;
    }
    woken_.notify_one();
    thread_.join();
}

void BackgroundCheck::cancel() {
    const std::scoped_lock lock{mutex_};
    cancelled_ = true;
    wanted_ = false;
    news_.reset();
}

void BackgroundCheck::start(std::function<void(World&)> prepare) {
    cancel();
    const std::scoped_lock lock{mutex_};
    preparations_.push_back(std::move(prepare));
    wanted_ = true;
    woken_.notify_one();
}

std::optional<Findings> BackgroundCheck::take_news() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(news_, std::nullopt);
}

void BackgroundCheck::publish(const Findings& findings, bool urgent) {
    // The editor draws a frame for each update, so those that are not urgent are spaced out.
    const auto now = check::Limits::Clock::now();
    if (!urgent && now - last_news_ < std::chrono::milliseconds{250}) return;
    last_news_ = now;
    Findings copy = findings;
    const std::scoped_lock lock{mutex_};
    if (cancelled_) return;
    news_ = std::move(copy);
    on_news_();
}

void BackgroundCheck::serve() {
    work_in_background();
    for (;;) {
        std::unique_lock lock{mutex_};
        woken_.wait(lock, [&] { return wanted_ || closing_; });
        if (closing_) return;
        wanted_ = cancelled_ = false;
        const auto preparations = std::exchange(preparations_, {});
        lock.unlock();
        for (const auto& prepare : preparations) prepare(world_);
        try {
            check_world();
        } catch (const std::exception& error) {
            // Running out of memory here must not take the author's work with it.
            const check::Report failure{.summary = std::string{"the check failed: "} + error.what()};
            publish({.game = std::make_shared<check::Report>(failure), .complete = true});
        }
    }
}

void BackgroundCheck::check_world() {
    check::Limits limits = check::Limits::of(longest);
    limits.interrupt = &cancelled_;
    limits.threads = std::max(
        1, static_cast<int>(std::thread::hardware_concurrency()) - 1);  // One is left for the editor.
    check::Checker checker{world_};
    Findings findings{.game = std::make_shared<check::Report>(checker.check({}, limits, 0))};
    const auto open = [](const check::Report& report) {
        return report.verdict == check::Verdict::unknown && !report.final;
    };

    for (const int tries : {6, 60, 600}) {
        std::set<RoomId> waiting;
        for (const Room& room : world_.rooms) {
            const auto known = findings.rooms.find(room.id);
            if (known == findings.rooms.end() || open(known->second->report)) waiting.insert(room.id);
        }
        for (bool game_waits = open(*findings.game); (game_waits || !waiting.empty()) && !limits.reached();) {
            if (const RoomId focus = focus_; waiting.contains(focus) || !game_waits) {
                const RoomId room =
                    waiting.extract(waiting.contains(focus) ? focus : *waiting.begin()).value();
                findings.rooms[room] = std::make_shared<Findings::OfRoom>(
                    Findings::OfRoom{checker.check(room, limits, tries), checker.standing_cells(room)});
                // What has been found is kept under the same cap as the checker's own memory.
                limits.most_bytes -= std::min(limits.most_bytes, bytes_of(*findings.rooms[room]));
                publish(findings, room == focus || waiting.empty());
            } else {
                findings.game = std::make_shared<check::Report>(
                    checker.check({}, limits, tries * static_cast<int>(world_.rooms.size())));
                game_waits = false;
                publish(findings);
            }
        }
    }
    findings.complete = true;
    publish(findings);
}

}  // namespace inkmine::editor
