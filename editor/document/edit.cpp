#include "editor/document/edit.hpp"

#include <inkmine/base/error.hpp>

#include <algorithm>
#include <cassert>

namespace inkmine::editor {
namespace {

/// Calls `visit` with each of the world's fields but its rooms and sprites.
void for_each_setting(auto&& visit) {
    World::describe([&]<class T>(T World::*member, const Field& field) {
        if constexpr (!std::same_as<T, std::vector<Room>> && !std::same_as<T, SpriteSheets>)
            visit(member, field);
    });
}

template <class T>
void enforce_limits_on(T& value, const Field& field) {
    const auto clamp = [&](int& number) { number = std::clamp(number, field.range.low, field.range.high); };
    if constexpr (Record<T>) {
        T::describe([&](auto member, const Field& inner) { enforce_limits_on(value.*member, inner); });
    } else if constexpr (Optional<T>) {
        if (value) enforce_limits_on(*value, field);
    } else if constexpr (Choice<T>) {
        std::visit([&](auto& record) { enforce_limits_on(record, field); }, value);
    } else if constexpr (List<T>) {
        if (std::ssize(value) > field.range.high)
            fail("There can be at most {} {}", field.range.high, field.key);
        if (std::ssize(value) < field.range.low)
            fail("There must be at least {} of the {}", field.range.low, field.key);
        for (auto& element : value) enforce_limits_on(element, {.range = list_element_range});
    } else if constexpr (std::same_as<T, int>) {
        clamp(value);
    } else if constexpr (std::same_as<T, Point>) {
        clamp(value.x), clamp(value.y);
    } else if constexpr (std::same_as<T, Cell>) {
        clamp(value.column), clamp(value.row);
    }
}

void enforce_sheet_limits(SpriteSheet& sheet) {
    enforce_limits_on(sheet, {});
    const Size size = sheet.frames[0].size();
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > SpriteSheet::max_side) {
        fail("A sprite must be from 1×1 to {0}×{0} pixels", SpriteSheet::max_side);
    }
    if (std::ranges::any_of(sheet.frames, [&](const Sprite& frame) { return frame.size() != size; })) {
        fail("A sprite's frames must all be of one size");
    }
}

/// Replaces `count` elements from `first` with `stored`, and leaves the replaced ones in `stored`.
template <class T>
void splice(std::vector<T>& list, std::size_t first, std::size_t& count, std::vector<T>& stored) {
    const auto from = list.begin() + first, to = from + count;
    std::vector<T> replaced{std::move_iterator{from}, std::move_iterator{to}};
    list.insert(list.erase(from, to), std::move_iterator{stored.begin()}, std::move_iterator{stored.end()});
    count = stored.size();
    stored = std::move(replaced);
}

/// Adds the changes that turn `now` back into `before`. `reach(world)` returns a reference to that value.
template <class T, class Reach>
void record(T& before, const T& now, Reach reach, std::vector<Change>& changes) {
    if (before == now) return;
    if constexpr (std::same_as<T, Room> || std::same_as<T, SpriteSheet>) {
        T::describe([&](auto member, const Field&) {
            record(
                before.*member, now.*member, [=](World & world) -> auto& { return reach(world).*member; },
                changes);
        });
    } else if constexpr (std::same_as<T, Grid>) {
        if (before.area() != now.area())
            return changes.push_back([reach, stored = std::move(before)](World& world) mutable {
                std::swap(reach(world), stored);
            });
        std::vector<std::pair<Cell, Block>> blocks;
        now.area().for_each([&](Cell cell) {
            if (before[cell] != now[cell]) blocks.emplace_back(cell, before[cell]);
        });
        changes.push_back([reach, blocks](World& world) mutable {
            Grid& grid = reach(world);
            for (auto& [cell, block] : blocks) std::swap(grid[cell], block);
        });
    } else if constexpr (List<T>) {
        // Only the part between a common beginning and a common end is kept.
        const std::size_t first = std::ranges::mismatch(before, now).in1 - before.begin();
        const std::size_t same_end =
            std::mismatch(before.rbegin(), before.rend() - first, now.rbegin(), now.rend() - first).first -
            before.rbegin();
        T stored{before.begin() + first, before.end() - same_end};
        changes.push_back([reach, first, count = now.size() - first - same_end, stored = std::move(stored)](
                              World& world) mutable { splice(reach(world), first, count, stored); });
    } else {
        changes.push_back(
            [reach, stored = std::move(before)](World& world) mutable { std::swap(reach(world), stored); });
    }
}

/// Takes a room out of the world if it is there, and otherwise puts it back.
Change toggle_room(RoomId id, std::optional<Room> room) {
    return [id, stored = std::move(room)](World& world) mutable {
        const auto place = std::ranges::lower_bound(world.rooms, id, {}, &Room::id);
        if (stored) {
            world.rooms.insert(place, std::move(*stored));
            stored.reset();
        } else {
            stored = std::move(*place);
            world.rooms.erase(place);
        }
    };
}

Change toggle_sprite(const std::string& name, std::optional<SpriteSheet> sheet) {
    return [name = name, stored = std::move(sheet)](World& world) mutable {
        if (stored) {
            world.sprites[name] = std::move(*stored);
            stored.reset();
        } else {
            stored = std::move(world.sprites.extract(name).mapped());
        }
    };
}

template <class T>
std::optional<T> copy_of(const T* value) {
    return value != nullptr ? std::optional{*value} : std::nullopt;
}

}  // namespace

void Edit::remember_room(RoomId id) {
    if (!rooms_.contains(id)) rooms_[id] = copy_of(world().find_room(id));
}

void Edit::remember_sprite(const std::string& name) {
    shared_ = true;
    if (!sprites_.contains(name)) sprites_[name] = copy_of(world_.find_sprite(name));
}

void Edit::remember_fields() {
    if (fields_) return;
    World& before = fields_.emplace();
    for_each_setting([&](auto member, const Field&) { before.*member = world_.*member; });
}

Room& Edit::room(RoomId id) {
    Room* found = world_.find_room(id);
    if (found == nullptr) fail("There is no room {}", number_of(id));
    remember_room(id);
    return *found;
}

Room& Edit::add_room(Room room) {
    room.id = RoomId{world_.rooms.empty() ? 0 : number_of(world_.rooms.back().id) + 1};
    return insert_room(std::move(room));
}

Room& Edit::insert_room(Room room) {
    assert(world_.find_room(room.id) == nullptr);
    if (world_.rooms.size() >= max_rooms) fail("There can be at most {} rooms", max_rooms);
    if (number_of(room.id) < 0 || number_of(room.id) > max_room_number)
        fail("Room numbers go from 0 to {}", max_room_number);
    remember_room(room.id);
    const auto place = std::ranges::lower_bound(world_.rooms, room.id, {}, &Room::id);
    return *world_.rooms.insert(place, std::move(room));
}

void Edit::remove_room(RoomId id) {
    world_.rooms.erase(world_.rooms.begin() + (&room(id) - world_.rooms.data()));
}

SpriteSheet& Edit::sprite(const std::string& name) {
    remember_sprite(name);
    return world_.sprites[name];
}

void Edit::remove_sprite(const std::string& name) {
    remember_sprite(name);
    world_.sprites.erase(name);
}

void Edit::enforce_limits() {
    if (world_.rooms.empty()) fail("A world needs at least one room");
    for (const auto& entry : rooms_) {
        if (Room* now = world_.find_room(entry.first)) enforce_limits_on(*now, {});
    }
    for (const auto& entry : sprites_) {
        if (const auto now = world_.sprites.find(entry.first); now != world_.sprites.end())
            enforce_sheet_limits(now->second);
    }
    if (fields_)
        for_each_setting([&](auto member, const Field& field) { enforce_limits_on(world_.*member, field); });
}

Touched Edit::touched() const {
    Touched touched{.shared = shared_};
    for (const auto& entry : rooms_) touched.rooms.push_back(entry.first);
    return touched;
}

std::vector<Change> Edit::changes() && {
    std::vector<Change> changes;
    for (auto& entry : rooms_) {
        const RoomId id = entry.first;
        const Room* now = world().find_room(id);
        if (entry.second && now != nullptr) {
            record(
                *entry.second, *now, [id](World& world) -> Room& { return *world.find_room(id); }, changes);
        } else if (entry.second || now != nullptr) {
            changes.push_back(toggle_room(id, std::move(entry.second)));
        }
    }
    for (auto& entry : sprites_) {
        const SpriteSheet* now = world_.find_sprite(entry.first);
        if (entry.second && now != nullptr) {
            record(
                *entry.second, *now,
                [name = entry.first](World& world) -> SpriteSheet& { return world.sprites.at(name); },
                changes);
        } else if (entry.second || now != nullptr) {
            changes.push_back(toggle_sprite(entry.first, std::move(entry.second)));
        }
    }
    if (fields_) {
        for_each_setting([&](auto member, const Field&) {
            record((*fields_).*member,
                   world_.*member, [member](World & world) -> auto& { return world.*member; }, changes);
        });
    }
    return changes;
}

}  // namespace inkmine::editor
