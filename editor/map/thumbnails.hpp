#pragma once
#include <inkmine/gl/target.hpp>
#include <inkmine/platform/clock.hpp>

#include "editor/document/document.hpp"

#include <unordered_map>

namespace inkmine::editor {

/// Where a room's picture is, in texture pixels.
struct Thumbnail {
    unsigned texture = 0;
    Rect box;
};

/// Pictures of rooms as the engine draws them, at full size and four halvings, packed into a few textures.
/// They are drawn when asked for, a few milliseconds' worth in each frame.
class Thumbnails {
public:
    static constexpr Size full_size{Grid::columns * 8, Grid::rows * 8}, page_size{1024, 1024};

    void begin_frame();
    /// The smallest picture that is at least `width` pixels wide, good until the next frame. Once this
    /// frame's time is spent it may be of another size, out of date, or missing.
    [[nodiscard]] std::optional<Thumbnail> get(const Document& document, RoomId room, int width);
    /// Whether another frame would give better pictures than this one did.
    [[nodiscard]] bool behind() const { return behind_; }
    /// For when another world is opened.
    void clear() { levels_ = {}; }

private:
    struct Slot {
        RoomId room{};
        Revision revision{};
        std::uint64_t last_frame = 0;
        Thumbnail picture;
    };

    /// The pictures of one size.
    struct Level {
        std::vector<gl::Target> pages;
        std::vector<Slot> slots;
        std::unordered_map<RoomId, std::size_t> slot_of;

        [[nodiscard]] Slot* find(RoomId room);
        void store(RoomId room, Revision revision, const Image& image, std::uint64_t frame);
        [[nodiscard]] std::size_t take_slot(Size size, std::uint64_t frame);
    };

    void draw(const Document& document, RoomId room, std::size_t first_level);

    std::array<Level, 5> levels_;
    std::uint64_t frame_ = 0;
    Seconds spent_{};
    bool behind_ = false;
};

}  // namespace inkmine::editor
