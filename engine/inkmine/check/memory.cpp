#include <inkmine/check/memory.hpp>
#include <inkmine/game/game.hpp>

namespace inkmine::check {
namespace {

/// What the system's allocator adds to each block.
constexpr std::size_t block_overhead = 16;

std::size_t sprite_bytes(const Sprite& sprite) {
    return sizeof(Sprite) + 96 + std::size_t{1} * sprite.strips() * sprite.height();
}

std::size_t tile_bytes(std::span<const Tile> tiles) {
    std::size_t bytes = 0;
    for (const Tile& tile : tiles) {
        bytes += 2 * sizeof(StageTile);
        for (const Sprite& frame : tile.frames)
            bytes += tile.traits.has(Trait::coin) ? sprite_bytes(frame) : 2 * sizeof(Lines);
    }
    return bytes;
}

std::size_t stage_bytes(const Room& room) {
    const std::size_t cells = std::size_t{1} * room.cells.width() * room.cells.height();
    // A cell has its picture, and may have a tile of its own and be animated.
    std::size_t bytes =
        sizeof(Stage) + cells * (sizeof(StageCell) + sizeof(Lines) + 1 + sizeof(void*) + sizeof(Cell)) +
        max_live_cells * sizeof(Stage::Live) + tile_bytes(room.tiles) +
        2 * room.items.size() * sizeof(StageItem) + room.guardians.size() * sizeof(StageGuardian) +
        2 * room.fixtures.size() *
            (sizeof(StageFixture) + sizeof(StageTrigger) + 2 * (sizeof(Action) + sizeof(Condition)));
    for (const Trigger& trigger : room.triggers)
        // Each condition and action is held twice: as itself, and as what it declares.
        bytes += 2 * (sizeof(StageTrigger) + trigger.when.size() * sizeof(Condition) +
                      trigger.then.size() * sizeof(Action));
    return bytes;
}

}  // namespace

std::string_view cause_of(const std::bad_alloc& error) {
    return dynamic_cast<const MemoryCapReached*>(&error) != nullptr ? error.what()
                                                                    : "the system's memory ran out";
}

void MemoryBudget::take(std::size_t bytes) {
    if (used_.fetch_add(bytes) + bytes <= cap_) return;
    give_back(bytes);
    throw MemoryCapReached{};
}

void* MemoryBudget::do_allocate(std::size_t bytes, std::size_t alignment) {
    take(bytes + block_overhead);
    try {
        return std::pmr::new_delete_resource()->allocate(bytes, alignment);
    } catch (const std::bad_alloc&) {
        give_back(bytes + block_overhead);
        throw;
    }
}

void MemoryBudget::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
    give_back(bytes + block_overhead);
}

std::size_t game_bytes(const World& world) {
    std::size_t bytes = tile_bytes(world.tiles);
    for (const Room& room : world.rooms) bytes += stage_bytes(room);
    // A game keeps each sprite facing both ways.
    for (const auto& [name, sheet] : world.sprites) {
        for (const Sprite& frame : sheet.frames) bytes += 2 * sprite_bytes(frame);
    }
    return bytes;
}

}  // namespace inkmine::check
