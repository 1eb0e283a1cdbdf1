#pragma once
#include <inkmine/world/world.hpp>

#include <functional>

namespace inkmine::editor {

/// Exchanges a part of the world for a stored one, so applying it again undoes it.
using Change = std::function<void(World&)>;

/// What an edit touched.
struct Touched {
    std::vector<RoomId> rooms;  ///< Changed, added or removed.
    bool shared = false;        ///< Shared tiles, sprites, or anything else that every room depends on.
};

/// The only way to change a document's world. It hands out parts to be changed freely, remembers them as
/// they were, and works out afterwards what really changed. So every edit can be undone without code of
/// its own, and its record grows with the change rather than with the world.
class Edit {
public:
    explicit Edit(World& world) : world_{world} {}

    /// With the changes so far.
    [[nodiscard]] const World& world() const { return world_; }

    /// Throws an Error if there is no such room. The reference lasts until a room is added or removed. Its
    /// `id` must not be changed.
    [[nodiscard]] Room& room(RoomId id);
    /// Adds a room after the others, and gives it the next number.
    Room& add_room(Room room);
    /// Adds a room under its own number, which must be free.
    Room& insert_room(Room room);
    /// The caller must mend whatever refers to the room.
    void remove_room(RoomId id);

    /// Adds an empty sheet if there is none of that name.
    [[nodiscard]] SpriteSheet& sprite(const std::string& name);
    void remove_sprite(const std::string& name);

    /// Any other field, as in `edit.field(&World::lives) = 3`.
    template <class T>
    requires(!std::same_as<T, std::vector<Room>> && !std::same_as<T, SpriteSheets>)
        [[nodiscard]] T& field(T World::*member) {
        remember_fields();
        shared_ = shared_ || !std::same_as<T, std::string>;  // Text, such as the title, changes no room.
        return world_.*member;
    }

    // For the document.

    /// Brings the touched parts within what a file can hold. Numbers are clamped; a list that is too long or
    /// too short, or a world left with no room, throws an Error.
    void enforce_limits();
    [[nodiscard]] Touched touched() const;
    /// The changes that undo the edit. The Edit cannot be used afterwards.
    [[nodiscard]] std::vector<Change> changes() &&;

private:
    void remember_room(RoomId id);
    void remember_sprite(const std::string& name);
    void remember_fields();

    World& world_;
    std::map<RoomId, std::optional<Room>> rooms_;
    std::map<std::string, std::optional<SpriteSheet>> sprites_;
    std::optional<World> fields_;  ///< With no rooms or sprites.
    bool shared_ = false;
};

}  // namespace inkmine::editor
