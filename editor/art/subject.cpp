#include "editor/art/subject.hpp"

#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

namespace inkmine::editor::art {

void Subject::refresh() {
    std::optional<Artwork> wanted;
    if (editor_.art_sprite && editor_.world().find_sprite(*editor_.art_sprite) != nullptr) {
        wanted = *editor_.art_sprite;
    } else if (const auto brush = resolve(editor_.world(), editor_.room(), editor_.brush)) {
        wanted = *brush;
    }
    const bool other = wanted != artwork_ || generation_ != editor_.generation;
    if (other) {
        artwork_ = std::move(wanted);
        generation_ = editor_.generation;
        ++serial_;
        frame = 0;
    }
    if (!artwork_) return;
    frame = std::clamp(frame, 0, frame_count() - 1);
    const std::pair key{serial_, editor_.document().revision()};
    if (key == usage_key_ || (!other && editor_.document().in_gesture())) return;
    usage_ = usage_of(editor_.world(), *artwork_);
    usage_key_ = key;
}

void Subject::choose(const Artwork& artwork) {
    if (const auto* chosen = std::get_if<TileRef>(&artwork)) {
        editor_.brush = chosen->symbol;
        editor_.art_sprite.reset();
    } else {
        editor_.art_sprite = std::get<std::string>(artwork);
    }
}

Attribute Subject::colours() const {
    if (tile() != nullptr) return tile_of(editor_.world(), *tile()).attribute();
    return Attribute::of(sprite_ink, sprite_ink == Colour::black ? Colour::white : Colour::black, true);
}

bool Subject::is_world_font() const {
    return usage_.font && is_font(editor_.world().find_sprite(*sprite()));
}

void Subject::submit(std::string label, std::function<void(Frames&, int)> change) {
    editor_.submit(std::move(label),
                   [artwork = *artwork_, at = frame, change = std::move(change)](Edit& edit) {
                       change_frames(edit, artwork, [&](Frames& all) {
                           if (at < std::ssize(all)) change(all, at);
                       });
                   });
}

std::string size_text(Size size) {
    return fmt::format("{}×{}", size.width, size.height);
}

bool size_field(const std::string& name, std::string_view label, Size& size) {
    constexpr Range sides{1, SpriteSheet::max_side};
    ui::form_label(label, "Width and height in pixels.");
    ImGui::SetNextItemWidth(ui::px(56));
    const bool width = ui::number_field(name + "/width", size.width, sides);
    ImGui::SameLine();
    ui::text("×", ui::colours::muted);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ui::px(56));
    return ui::number_field(name + "/height", size.height, sides) || width;
}

}  // namespace inkmine::editor::art
