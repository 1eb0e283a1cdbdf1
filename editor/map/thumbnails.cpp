#include "editor/map/thumbnails.hpp"

#include "editor/document/rooms/overview.hpp"
#include "editor/ui/theme.hpp"

namespace inkmine::editor {
namespace {

constexpr Seconds frame_budget{0.006};
/// Once a size has this many textures, it reuses old slots. It adds more only if every slot is on the screen.
constexpr std::size_t pages_kept = 3;

/// A room that is larger than the screen is reduced to fit, in the middle of a plain ground.
Image card_picture(const World& world, const Room& room) {
    constexpr Size full = Thumbnails::full_size;
    const Image whole = to_image(still_picture(world, room));
    const Size size = size_to_fit(whole.size, full);
    Image card{full, ui::to_rgb(ui::colours::panel)};
    paste(card, shrunk(whole, size), {(full.width - size.width) / 2, (full.height - size.height) / 2});
    return card;
}

int slots_per_page(Size size) {
    return (Thumbnails::page_size.width / size.width) * (Thumbnails::page_size.height / size.height);
}

}  // namespace

Thumbnails::Slot* Thumbnails::Level::find(RoomId room) {
    const auto found = slot_of.find(room);
    return found != slot_of.end() ? &slots[found->second] : nullptr;
}

std::size_t Thumbnails::Level::take_slot(Size size, std::uint64_t frame) {
    const int index = static_cast<int>(slots.size()) % slots_per_page(size),
              across = page_size.width / size.width;
    if (index == 0 && pages.size() >= pages_kept) {
        const auto oldest = std::ranges::min_element(slots, {}, &Slot::last_frame);
        // One shown in the last frame may yet be asked for in this.
        if (oldest->last_frame + 1 < frame) {
            slot_of.erase(oldest->room);
            return oldest - slots.begin();
        }
    }
    if (index == 0) pages.emplace_back(gl::Format::interface_colour, page_size);
    const Point corner{index % across * size.width, index / across * size.height};
    slots.push_back({.picture = {pages.back().texture(), Rect::at(corner, size)}});
    return slots.size() - 1;
}

void Thumbnails::Level::store(RoomId room, Revision revision, const Image& image, std::uint64_t frame) {
    if (!slot_of.contains(room)) slot_of.emplace(room, take_slot(image.size, frame));
    const std::size_t index = slot_of[room];
    Slot& slot = slots[index];
    if (slot.room == room && slot.revision == revision) return;
    slot = {room, revision, frame, slot.picture};
    gl::Target& page = pages[index / slots_per_page(image.size)];
    page.upload(image, slot.picture.box.corner());
    page.bind(0, gl::Filter::linear);
}

void Thumbnails::begin_frame() {
    ++frame_;
    spent_ = {};
    behind_ = false;
}

/// Stores the picture at `first_level` and every smaller size. Those cost little, and make zooming out
/// immediate.
void Thumbnails::draw(const Document& document, RoomId room, std::size_t first_level) {
    const Stopwatch time;
    Image image = card_picture(document.world(), *document.world().find_room(room));
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        if (level > 0) image = shrunk(image, {image.size.width / 2, image.size.height / 2});
        if (level >= first_level) levels_[level].store(room, document.revision(room), image, frame_);
    }
    spent_ += time.elapsed();
}

std::optional<Thumbnail> Thumbnails::get(const Document& document, RoomId room, int width) {
    std::size_t wanted = 0;
    while (wanted + 1 < levels_.size() && full_size.width >> (wanted + 1) >= width) ++wanted;
    const Slot* held = levels_[wanted].find(room);
    if (held == nullptr || held->revision != document.revision(room)) {
        if (spent_ < frame_budget) {
            draw(document, room, wanted);
        } else {
            behind_ = true;
        }
    }
    for (std::size_t level = wanted; level < levels_.size(); ++level) {
        if (Slot* slot = levels_[level].find(room)) {
            slot->last_frame = frame_;
            return slot->picture;
        }
    }
    return {};
}

}  // namespace inkmine::editor
