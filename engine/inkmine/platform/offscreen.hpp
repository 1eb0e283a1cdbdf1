#pragma once
#include <inkmine/display/display.hpp>

#include <memory>

namespace inkmine {

/// Takes pictures of a Display, shader passes included, where there is no Screen: for files and terminals.
/// The first display that needs a GPU opens a hidden window, which needs no desktop; others never do. A
/// program with a Screen uses `Screen::picture` instead, as there can be only one window.
class Offscreen {
public:
    Offscreen();
    ~Offscreen();

    /// Throws an Error if a pass does not compile, or needs an OpenGL 3.3 that is not there.
    [[nodiscard]] Image picture(const Display& display, FlashPhase phase = FlashPhase::normal,
                                Framing framing = Framing::with_border);

private:
    struct Gpu;
    std::unique_ptr<Gpu> gpu_;
};

}  // namespace inkmine
