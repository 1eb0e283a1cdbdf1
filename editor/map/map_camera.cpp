#include "editor/map/map_camera.hpp"

#include "editor/ui/theme.hpp"

#include <cmath>

namespace inkmine::editor {
namespace {

using ui::px;

// Widths of a picture, in the interface's units.
constexpr float narrowest = 6, narrowest_named = 84, widest = 256;
/// Leaves room for the buttons around a card.
constexpr float view_margin = 46;

}  // namespace

void MapCamera::set_width(float width) {
    width_ = std::clamp(width, px(narrowest), px(widest));
    gap_ = std::clamp(std::round(width_ * 0.14F), 1.0F, px(24));
    card_size_ = picture_size() + ImVec2{0, shows_names() ? px(20) : 0};
}

ImVec2 MapCamera::picture_size() const {
    const float height = std::round(width_ / 2);
    return {2 * height, height};
}

bool MapCamera::shows_names() const {
    return width_ >= px(narrowest_named);
}

bool MapCamera::fit(Area area) {
    const ImVec2 places = to_vector({area.width, area.height}),
                 space = viewport_.GetSize() - px(view_margin, view_margin) * 2;
    const auto fits = [&] {
        return places.x * pitch().x - gap_ <= space.x && places.y * pitch().y - gap_ <= space.y;
    };
    centre_ = to_vector(area.cell) + (places - ImVec2{1, 1}) / 2;
    set_width(px(widest));
    while (!fits() && width_ > px(narrowest)) set_width(width_ - 2);
    return fits();
}

void MapCamera::reveal(Cell place) {
    ImRect wanted = card(place);
    wanted.Expand(px(view_margin - 6));
    pan(ImMax(viewport_.Min - wanted.Min, {}) + ImMin(viewport_.Max - wanted.Max, {}));
}

void MapCamera::zoom(float steps, ImVec2 anchor) {
    const ImVec2 offset = anchor - viewport_.GetCenter(), under = centre_ + offset / pitch();
    set_width(width_ * std::pow(1.25F, steps));
    centre_ = under - offset / pitch();
}

ImRect MapCamera::card(Cell place) const {
    // Rounded once for the whole map, so that every gap is the same.
    const ImVec2 near = ImFloor(centre_);
    const ImVec2 origin =
        ImFloor(viewport_.GetCenter() + (near - centre_) * pitch() - card_size_ / 2 + ImVec2{0.25F, 0.25F});
    const ImVec2 min = origin + (to_vector(place) - near) * pitch();
    return {min, min + card_size_};
}

ImVec2 MapCamera::side(Cell place, Edge edge, float outwards) const {
    return card(place).GetCenter() +
           to_vector(step_towards(edge)) * (card_size_ / 2 + ImVec2{outwards, outwards});
}

Cell MapCamera::place_at(ImVec2 point) const {
    const ImVec2 place = centre_ + (point - viewport_.GetCenter()) / pitch();
    const auto whole = [](float value) {
        return static_cast<int>(std::lround(std::clamp(value, -1e6F, 1e6F)));
    };
    return {whole(place.x), whole(place.y)};
}

Area MapCamera::visible() const {
    const Cell first = place_at(viewport_.Min - ImVec2{gap_, gap_}),
               last = place_at(viewport_.Max + ImVec2{gap_, gap_});
    return {first, last.column - first.column + 1, last.row - first.row + 1};
}

}  // namespace inkmine::editor
