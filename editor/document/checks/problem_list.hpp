#pragma once
#include <inkmine/world/problems.hpp>

#include "editor/document/document.hpp"

namespace inkmine::editor {

/// A document's problems, kept up to date a little at a time. Use a new one for another world.
class ProblemList {
public:
    /// The most rooms that one call of `advance` checks.
    static constexpr int rooms_at_once = 64;

    /// Checks one room, if it has changed, and returns whether it had. The time does not grow with the world.
    bool refresh(const Document& document, const Room& room);
    /// Checks some more of the rooms that have changed. Call it until `up_to_date`.
    void advance(const Document& document);
    [[nodiscard]] bool up_to_date(const Document& document) const { return finished_ == document.revision(); }

    /// Errors first. Once up to date, these are the problems that `find_problems` gives.
    [[nodiscard]] const std::vector<Problem>& problems();
    [[nodiscard]] int count(Severity severity);

private:
    void store(RoomId id, std::vector<Problem> problems);

    std::map<RoomId, Revision> checked_;
    std::map<RoomId, std::vector<Problem>> of_rooms_;  ///< Only the rooms that have any.
    std::vector<Problem> of_world_;
    std::optional<std::vector<Problem>> all_;
    std::vector<RoomId> room_ids_;
    Revision begun_{}, finished_{};
    std::size_t next_room_ = 0;
};

}  // namespace inkmine::editor
