#include "editor/art/previews.hpp"

#include <inkmine/game/step.hpp>

#include "editor/ui/widgets.hpp"

#include <cmath>
#include <utility>

namespace inkmine::editor::art {
namespace {

using namespace ui;

constexpr float small_height = 48, clash_height = 96;
constexpr int walk_distance = 32;

/// The x and the facing, after `ticks`, of a walker that goes from 0 to `reach` and back at the game's speed.
std::pair<int, Facing> walker_at(int ticks, int reach) {
    const int steps = std::max(reach, 0) / 2 + 1, phase = ticks % (2 * steps);
    return phase < steps ? std::pair{2 * phase, Facing::right}
                         : std::pair{2 * (2 * steps - 1 - phase), Facing::left};
}

/// The largest whole scale, up to `most`, at which `size` fits the box. If none does, a fraction.
float scale_to_fit(Size size, ImVec2 box, float most) {
    const float fit =
        std::min({box.x / static_cast<float>(size.width), box.y / static_cast<float>(size.height), most});
    return fit >= 1 ? std::floor(fit) : fit;
}

Size pixels_in(ImVec2 box, float scale) {
    return {std::max(1, static_cast<int>(box.x / scale)), std::max(1, static_cast<int>(box.y / scale))};
}

}  // namespace

float Previews::height() {
    return px(small_height) + px(clash_height) + 2 * ImGui::GetFrameHeightWithSpacing() +
           2 * ImGui::GetStyle().ItemSpacing.y;
}

const Sprite& Previews::playing_frame() const {
    const TileRef* tile = open_.tile();
    const int hold = tile != nullptr ? tile_of(editor_.world(), *tile).ticks_per_frame : 2;
    return open_.frames()[ticks_ / hold % open_.frame_count()];
}

void Previews::draw_moving(Canvas& canvas, Point at, int reach, Tint tint) const {
    if (open_.is_world_font()) {
        const Attribute colours = open_.colours();
        canvas.print("Sphinx\nof 1983", at, {.ink = colours.ink()}, Font{open_.frames()});
    } else if (walk_ && sheet_) {
        const auto [x, facing] = walker_at(ticks_, reach);
        const Placed placed = sheet_->walking(at + Point{x, 0}, facing);
        canvas.draw(*placed.sprite, placed.at, tint, Mode::merge);
    } else {
        canvas.draw(playing_frame(), at + Point{std::max(reach, 0) / 2, 0}, tint, Mode::merge);
    }
}

void Previews::show(Picture& picture, const Canvas& canvas, float scale, ImVec2 box, const char* name) const {
    ImGui::InvisibleButton(name, box);
    mark(name);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 size{static_cast<float>(canvas.size().width), static_cast<float>(canvas.size().height)};
    const ImVec2 margin = (box - size * scale) / 2;
    picture.render(canvas, flash_phase(Seconds{static_cast<double>(ticks_) / ticks_per_second}));
    picture.draw(min + ImVec2{std::floor(margin.x), std::floor(margin.y)}, scale);
}

void Previews::draw_playing(ImVec2 box) {
    const Size size = open_.is_world_font() ? Size{56, 16} : playing_frame().size();
    const float scale = scale_to_fit(size, box, px(walk_ ? 2 : 6));
    Canvas canvas{open_.tile() != nullptr ? size : pixels_in(box, scale)};
    canvas.clear(open_.colours());
    draw_moving(canvas, {0, (canvas.size().height - size.height) / 2}, canvas.size().width - size.width, {});
    show(playing_, canvas, scale, box, "art/playing");
}

void Previews::draw_tiled(ImVec2 box) {
    const Sprite& frame = open_.tile() != nullptr ? playing_frame() : open_.frames()[open_.frame];
    const float scale = scale_to_fit(frame.size(), box, px(2));
    Canvas canvas{pixels_in(box, scale)};
    canvas.clear(open_.colours());
    for (int y = 0; y < canvas.size().height; y += frame.height()) {
        for (int x = 0; x < canvas.size().width; x += frame.width()) canvas.draw(frame, {x, y});
    }
    show(tiled_, canvas, scale, box, "art/tiled");
}

void Previews::draw_clash(ImVec2 box) {
    const Game& game = editor_.room_game();
    const Stage& stage = game.stages[0];
    const std::pair key{editor_.room_id(), editor_.document().revision(editor_.room_id())};
    if (room_.bounds().empty() || key.first != room_key_.first)
        feet_ = {static_cast<float>(stage.start.at.x + 24), static_cast<float>(stage.start.at.y + 16)};
    if (std::exchange(room_key_, key) != key) draw_room(game, new_game(game), room_, ShowPlayer::no);

    const Size size = open_.is_world_font() ? Size{56, 16} : playing_frame().size(), whole = room_.size();
    const float scale = std::max(1.0F, scale_to_fit(size, box, px(2)));
    const Point feet{static_cast<int>(feet_.x), static_cast<int>(feet_.y)};
    Canvas scene = room_;
    Point focus = feet - Point{0, 8};
    if (open_.tile() != nullptr) {
        // A low wall of it, with the player walking across.
        const Point corner = Cell::under(feet - Point{8, 12}).corner();
        Area{Cell::under(corner), 3, 2}.for_each([&](Cell cell) {
            scene.draw(playing_frame(), cell.corner(), Tint::all(open_.colours()), Mode::overwrite);
        });
        const auto [x, facing] = walker_at(ticks_, 2 * walk_distance);
        const Placed player = game.sheets[stage.player_sheet].as_player(corner + Point{x - 24, 0}, facing);
        scene.draw(*player.sprite, player.at, {.ink = stage.player_ink});
    } else {
        const Point at{std::clamp(feet.x - size.width / 2, 0, std::max(0, whole.width - size.width)),
                       std::max(0, feet.y - size.height)};
        draw_moving(scene, {(at.x - walk_distance / 2) & ~1, at.y}, walk_distance,
                    Tint::of(open_.sprite_ink));
        focus.y = at.y + size.height / 2;
    }

    // The view moves by whole cells, so that its colours stay where the room's are.
    const Size view = pixels_in(box, scale);
    const auto edge = [](int middle, int length, int limit) {
        return std::clamp(middle - length / 2 + 4, 0, std::max(0, limit - length + 7)) & ~7;
    };
    Canvas canvas{view};
    canvas.paste(scene, {-edge(focus.x, view.width, whole.width), -edge(focus.y, view.height, whole.height)});
    show(clash_, canvas, scale, box, "art/clash");
    if (ImGui::IsItemHovered()) editor_.set_hint("Drag to try it in another part of the room.");
    if (ImGui::IsItemActive())
        feet_ = ImClamp(feet_ + ImGui::GetIO().MouseDelta / scale, {0, 8},
                        {static_cast<float>(whole.width), static_cast<float>(whole.height)});
}

void Previews::draw() {
    const std::string* sprite = open_.sprite();
    const SpriteSheet* source = sprite != nullptr ? &sheet_of(editor_.world(), *sprite) : nullptr;
    if (std::exchange(serial_, open_.serial()) != open_.serial())
        walk_ = source != nullptr && (source->shifted || open_.usage().walks);
    if (const std::pair key{serial_, editor_.document().revision()}; std::exchange(sheet_key_, key) != key)
        sheet_ = source != nullptr ? std::optional{Sheet{source}} : std::nullopt;
    ticks_ = editor_.animation_ticks();

    const float width = ImGui::GetContentRegionAvail().x, half = std::floor((width - px(8)) / 2);
    const auto caption = [](Text words) {
        ImGui::AlignTextToFramePadding();
        text(words, colours::muted);
    };
    caption("Playing");
    if (source != nullptr && !open_.is_world_font()) {
        ImGui::SameLine();
        checkbox("art/walk", walk_, "Walk");
        tooltip("Shows it walking, as the player and patrollers do. This changes only the preview.");
    }
    ImGui::SameLine(half + px(8));
    caption("Tiled");
    draw_playing({half, px(small_height)});
    ImGui::SameLine(0, px(8));
    draw_tiled({half, px(small_height)});
    caption("Clash in this room");
    draw_clash({width, px(clash_height)});
}

}  // namespace inkmine::editor::art
