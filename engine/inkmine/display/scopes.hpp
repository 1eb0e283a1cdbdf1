#pragma once
#include <inkmine/display/canvas.hpp>

namespace inkmine {

/// Puts a canvas's camera, clip and colour swap back as they were when it ends.
class CanvasScope {
public:
    [[nodiscard]] explicit CanvasScope(Canvas& canvas)
        : canvas_{canvas}, camera_{canvas.camera()}, clip_{canvas.clip()}, swap_{canvas.colour_swap()} {}
    CanvasScope(const CanvasScope&) = delete;
    CanvasScope& operator=(const CanvasScope&) = delete;
    ~CanvasScope() {
        canvas_.set_camera(camera_);
        canvas_.set_clip(clip_);
        canvas_.set_colour_swap(swap_);
    }

private:
    Canvas& canvas_;
    Point camera_;
    Rect clip_;
    ColourSwap swap_;
};

/// Sets the camera until the end of the scope. `CameraScope{canvas, {}}` suits a score that stays put.
struct CameraScope : CanvasScope {
    [[nodiscard]] CameraScope(Canvas& canvas, Point camera) : CanvasScope{canvas} {
        canvas.set_camera(camera);
    }
};

/// Narrows the clip to the part of it within `clip`, in the canvas's own pixels, until the end of the scope.
struct ClipScope : CanvasScope {
    [[nodiscard]] ClipScope(Canvas& canvas, Rect clip) : CanvasScope{canvas} {
        canvas.set_clip(intersection(clip, canvas.clip()));
    }
};

/// Swaps colours until the end of the scope. The swap of an outer scope then applies to the result.
struct SwapScope : CanvasScope {
    [[nodiscard]] SwapScope(Canvas& canvas, const ColourSwap& swap) : CanvasScope{canvas} {
        canvas.set_colour_swap(swap.then(canvas.colour_swap()));
    }
};

}  // namespace inkmine
