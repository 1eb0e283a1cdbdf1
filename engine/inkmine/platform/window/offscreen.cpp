#include <inkmine/gl/display_renderer.hpp>
#include <inkmine/platform/offscreen.hpp>
#include <inkmine/platform/window.hpp>

namespace inkmine {

struct Offscreen::Gpu {
    Window window{{.size = screen_size, .hidden = true, .vsync = false}};
    gl::DisplayRenderer renderer;
};

Offscreen::Offscreen() = default;
Offscreen::~Offscreen() = default;

Image Offscreen::picture(const Display& display, FlashPhase phase, Framing framing) {
    if (!display.needs_gpu()) return to_image(display, phase, framing);
    if (!gpu_) gpu_ = std::make_unique<Gpu>();
    return gpu_->renderer.read(display, phase, framing);
}

}  // namespace inkmine
