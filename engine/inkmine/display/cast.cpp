#include <inkmine/display/cast.hpp>

#include <algorithm>

namespace inkmine {

bool SceneObject::finished(Time now) const {
    const auto* animation = std::get_if<Animation>(&look);
    return animation != nullptr && animation->finished(now - start);
}

void SceneObject::draw(Canvas& canvas, Time now) const {
    if (!visible) return;
    if (const auto* sprite = std::get_if<Sprite>(&look)) {
        canvas.draw(*sprite, position, pen);
    } else if (const auto* animation = std::get_if<Animation>(&look)) {
        canvas.draw(animation->at(now - start), position, pen);
    } else if (const auto& painter = std::get<Painter>(look)) {
        painter(canvas, *this, now - start);
    }
}

SceneObject& Cast::add(SceneObject object) {
    entries_.push_back({std::move(object), added_++});
    return entries_.back().object;
}

void Cast::remove(const SceneObject& object) {
    remove_if([&](const SceneObject& other) { return &other == &object; });
}

void Cast::remove_if(const std::function<bool(const SceneObject&)>& unwanted) {
    entries_.remove_if([&](const Entry& entry) { return unwanted(entry.object); });
}

void Cast::draw(Canvas& canvas, SceneObject::Time now) {
    const auto before = [](const Entry& a, const Entry& b) {
        return std::pair{a.object.layer, a.serial} < std::pair{b.object.layer, b.serial};
    };
    if (!std::is_sorted(entries_.begin(), entries_.end(), before)) entries_.sort(before);
    for (const Entry& entry : entries_) entry.object.draw(canvas, now);
}

}  // namespace inkmine
