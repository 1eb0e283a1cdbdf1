#pragma once
#include <inkmine/check/memory.hpp>
#include <inkmine/game/game.hpp>

#include <cstddef>
#include <cstring>

namespace inkmine::check {

/// Game states packed into a few hundred bytes each. Flags and collected items are left out, so a state must
/// be restored over one that has the same. Coins and extra lives may differ, since no route depends on them.
class Snapshots {
public:
    using Handle = std::uint32_t;

    Snapshots(const Game& game, MemoryBudget& memory) : game_{game}, bytes_(&memory) {}

    [[nodiscard]] std::size_t bytes() const { return used_; }
    void clear() { used_ = 0; }

    Handle save(const GameState& state) {
        if (bytes_.size() < used_ + sizeof state) bytes_.resize(used_ + used_ / 4 + sizeof state);
        const auto handle = static_cast<Handle>(used_);
        for_each_part(state, [&](const void* part, std::size_t size) {
            std::memcpy(bytes_.data() + used_, part, size);
            used_ += size;
        });
        return handle;
    }

    void restore(Handle handle, GameState& state) const { unpack(bytes_.data() + handle, state); }

    [[nodiscard]] std::string_view all() const { return {bytes_.data(), used_}; }
    /// Restores from a copy of a snapshot's bytes, and returns their end.
    const char* unpack(const char* next, GameState& state) const {
        for_each_part(state, [&](void* part, std::size_t size) {
            std::memcpy(part, next, size);
            next += size;
        });
        return next;
    }

private:
    /// Each part's size depends only on those before it.
    void for_each_part(auto& state, auto&& visit) const {
        visit(&state, offsetof(GameState, flags));
        visit(&state.room, offsetof(RoomState, actors));
        const Stage& stage = game_.stage(state);
        visit(state.room.actors.data(), state.room.actor_count * sizeof(Actor));
        state.room.changed.for_each(static_cast<int>(stage.live.size()),
                                    [&](int live) { visit(&state.room.live[live], sizeof(LiveCell)); });
    }

    const Game& game_;
    std::pmr::vector<char> bytes_;
    std::size_t used_ = 0;
};

}  // namespace inkmine::check
