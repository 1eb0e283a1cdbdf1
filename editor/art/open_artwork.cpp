#include "editor/art/open_artwork.hpp"

#include "editor/ui/widgets.hpp"

#include <fmt/core.h>

namespace inkmine::editor::art {

void OpenArtwork::refresh() {
    std::optional<Artwork> wanted;
    if (editor_.art_sprite() && editor_.world().find_sprite(*editor_.art_sprite()) != nullptr) {
        wanted = *editor_.art_sprite();
    } else if (const auto brush = resolve(editor_.world(), editor_.room(), editor_.brush())) {
        wanted = *brush;
    }
    const bool other = wanted != artwork_ || world_serial_ != editor_.world_serial();
    if (other) {
        artwork_ = std::move(wanted);
        world_serial_ = editor_.world_serial();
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

void OpenArtwork::choose(const Artwork& artwork) {
    if (const auto* chosen = std::get_if<TileRef>(&artwork)) {
        editor_.set_brush(chosen->symbol);
        editor_.open_brush();
    } else {
        editor_.open_sprite(std::get<std::string>(artwork));
    }
}

Attribute OpenArtwork::colours() const {
    if (tile() != nullptr) return tile_of(editor_.world(), *tile()).attribute();
    return Attribute::of(sprite_ink, sprite_ink == Colour::black ? Colour::white : Colour::black, true);
}

bool OpenArtwork::is_world_font() const {
    return usage_.font && is_font(editor_.world().find_sprite(*sprite()));
}

void OpenArtwork::submit(std::string label, std::function<void(Frames&, int)> change) {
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
