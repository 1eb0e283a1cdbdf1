#pragma once
#include <inkmine/display/animation.hpp>
#include <inkmine/display/canvas.hpp>

#include <functional>
#include <list>
#include <variant>

namespace inkmine {

/// Something in a scene. Change its members freely, and the next drawing shows it.
struct SceneObject {
    using Time = Animation::Time;
    /// Draws an object in a way of its own. `age` is the time since the object's `start`.
    using Painter = std::function<void(Canvas& canvas, const SceneObject& object, Time age)>;

    Point position;  ///< Of a sprite's top left corner.
    int layer = 0;   ///< Higher layers are drawn later, and so win the colours of the cells they share.
    std::variant<Sprite, Animation, Painter> look;
    Pen pen;
    bool visible = true;
    Time start{};  ///< When its animation began.

    /// Changes to an animation, from its first frame.
    void play(Animation animation, Time now) {
        look = std::move(animation);
        start = now;
    }
    /// Whether it has an animation that has come to an end.
    [[nodiscard]] bool finished(Time now) const;
    void draw(Canvas& canvas, Time now) const;
};

/// The objects of a scene. They are drawn by layer, and within a layer in the order they were added.
///
///     Cast cast;
///     SceneObject& bat = cast.add({.position = {40, 60}, .layer = 1, .look = flapping});
///     bat.position.x += 1;
///     cast.draw(frame.canvas, frame.time);
class Cast {
public:
    /// The reference is good until the object is removed, also if the cast is moved.
    SceneObject& add(SceneObject object);
    void remove(const SceneObject& object);
    void remove_if(const std::function<bool(const SceneObject&)>& unwanted);
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

    /// Calls `visit(SceneObject&)` for each. It may add objects, but not remove them.
    void for_each(auto&& visit) {
        for (Entry& entry : entries_) visit(entry.object);
    }

    /// Allocates nothing. A painter must not remove objects.
    void draw(Canvas& canvas, SceneObject::Time now);

private:
    struct Entry {
        SceneObject object;
        std::uint64_t serial;
    };

    std::list<Entry> entries_;
    std::uint64_t added_ = 0;
};

}  // namespace inkmine
