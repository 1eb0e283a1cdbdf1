#include "editor/document/checks/verdicts.hpp"

#include <fmt/core.h>

#include <utility>

namespace inkmine::editor {
namespace {

std::vector<Problem> problems_in(const check::Report& report, const World& world) {
    std::vector<Problem> problems;
    const auto add = [&](const std::vector<check::Spot>& spots) {
        for (const auto& [room, cell, what] : spots) {
            problems.push_back({.severity = report.verdict == check::Verdict::impossible ? Severity::error
                                                                                         : Severity::warning,
                                .room = room,
                                .cell = cell,
                                .message = fmt::format("{}: the {} at cell [{}, {}] cannot be reached",
                                                       room_label(*world.find_room(room)), name_of(what),
                                                       cell.column, cell.row)});
        }
    };
    add(report.unreachable_items);
    add(report.unreachable_exits);
    problems.insert(problems.end(), report.warnings.begin(), report.warnings.end());
    return problems;
}

}  // namespace

Verdicts::Seconds Verdicts::update(const Document& document, int world_serial, RoomId focus, Seconds now) {
    check_.focus(focus);
    if (world_serial != world_serial_) {
        world_serial_ = world_serial;
        forget();
    }
    if (seen_ != document.revision()) {
        check_.cancel();
        current_ = false;
        seen_ = document.revision();
        start_at_ = now + debounce;
    }
    if (!enabled_) return Seconds::max();
    if (sent_ != seen_) {
        if (now < start_at_) return start_at_ - now;
        send(document);
    }
    if (std::optional<Findings> news = check_.take_news()) {
        if (!current_) {
            for (auto& [room, found] : findings_.rooms) earlier_.rooms[room] = std::move(found);
        }
        if (news->game != findings_.game) problems_ = problems_in(*news->game, document.world());
        findings_ = std::move(*news);
        current_ = true;
    }
    return Seconds::max();
}

void Verdicts::set_enabled(bool enabled) {
    if (std::exchange(enabled_, enabled) != enabled) forget();
}

void Verdicts::forget() {
    findings_ = earlier_ = {};
    problems_.clear();
    seen_ = sent_ = {};
}

/// Starts a check. The checking thread keeps its own copy of the world, so only changed rooms are copied.
void Verdicts::send(const Document& document) {
    const World& world = document.world();
    World update;
    World::describe([&]<class T>(T World::*member, const Field&) {
        if constexpr (!std::same_as<T, std::vector<Room>>) update.*member = world.*member;
    });
    update.rooms.reserve(world.rooms.size());  // So that the checking thread need not allocate.
    std::vector<RoomId> kept;
    for (const Room& room : world.rooms) {
        if (sent_ == Revision{} || document.own_revision(room.id) > sent_) {
            update.rooms.push_back(room);
        } else {
            kept.push_back(room.id);
        }
    }
    sent_ = document.revision();
    check_.start([update = std::move(update), kept = std::move(kept)](World& copy) mutable {
        for (const RoomId id : kept) update.rooms.push_back(std::move(*copy.find_room(id)));
        std::ranges::sort(update.rooms, {}, &Room::id);
        copy = std::move(update);
    });
}

const Findings::OfRoom* Verdicts::find(const Findings& findings, RoomId room) {
    const auto found = findings.rooms.find(room);
    return found == findings.rooms.end() ? nullptr : found->second.get();
}

const Findings::OfRoom* Verdicts::last_of_room(RoomId room) const {
    const Findings::OfRoom* latest = find(findings_, room);
    return latest != nullptr ? latest : find(earlier_, room);
}

}  // namespace inkmine::editor
