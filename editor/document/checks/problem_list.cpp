#include "editor/document/checks/problem_list.hpp"

#include <algorithm>

namespace inkmine::editor {
namespace {

bool is_error(const Problem& problem) {
    return problem.severity == Severity::error;
}

}  // namespace

bool ProblemList::refresh(const Document& document, const Room& room) {
    Revision latest = document.revision(room.id);
    for_each_field<RoomId>(room, [&](RoomId other) { latest = std::max(latest, document.revision(other)); });
    Revision& checked = checked_[room.id];
    if (checked == latest) return false;
    checked = latest;
    store(room.id, room_problems(document.world(), room));
    return true;
}

void ProblemList::store(RoomId id, std::vector<Problem> problems) {
    const auto old = of_rooms_.find(id);
    if (old == of_rooms_.end() ? problems.empty() : old->second == problems) return;
    all_.reset();
    if (problems.empty()) {
        of_rooms_.erase(old);
    } else {
        of_rooms_[id] = std::move(problems);
    }
}

void ProblemList::advance(const Document& document) {
    if (up_to_date(document)) return;
    const World& world = document.world();
    if (begun_ != document.revision()) {
        begun_ = document.revision();
        next_room_ = 0;
        of_world_ = world_problems(world);
        all_.reset();
        // Any room may refer to one that has come or gone.
        if (!std::ranges::equal(room_ids_, world.rooms, {}, {}, &Room::id)) {
            room_ids_.clear();
            for (const Room& room : world.rooms) room_ids_.push_back(room.id);
            checked_.clear();
            std::erase_if(of_rooms_,
                          [&](const auto& entry) { return world.find_room(entry.first) == nullptr; });
        }
    }
    for (int checks = 0; checks < rooms_at_once && next_room_ < world.rooms.size();) {
        if (refresh(document, world.rooms[next_room_++])) ++checks;
    }
    if (next_room_ == world.rooms.size()) finished_ = begun_;
}

const std::vector<Problem>& ProblemList::problems() {
    if (!all_) {
        all_ = of_world_;
        for (const auto& [id, problems] : of_rooms_)
            all_->insert(all_->end(), problems.begin(), problems.end());
        std::stable_partition(all_->begin(), all_->end(), is_error);
    }
    return *all_;
}

int ProblemList::count(Severity severity) {
    const std::vector<Problem>& all = problems();
    const auto warnings = std::ranges::partition_point(all, is_error);
    return static_cast<int>(severity == Severity::error ? warnings - all.begin() : all.end() - warnings);
}

}  // namespace inkmine::editor
