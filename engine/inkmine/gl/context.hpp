#pragma once
// Everything in inkmine::gl works on the current OpenGL context, which must outlive it. That may be
// OpenGL 3.3, OpenGL ES 3.0 or WebGL 2. Blending, scissoring and depth testing must be off, as they are in a
// new context.
#include <inkmine/display/image.hpp>

#include <string>
#include <utility>

namespace inkmine::gl {

/// Finds the current context's functions through `find`. Throws an Error if the context is older than
/// OpenGL 3.3 or OpenGL ES 3.0.
void load_functions(void* (*find)(const char* name));

/// Whether the context is OpenGL ES or WebGL, and not desktop OpenGL.
[[nodiscard]] bool is_es();

/// The driver's name for the device, such as "llvmpipe (LLVM 15.0.6, 256 bits)".
[[nodiscard]] std::string renderer_name();

/// Sends drawing to `viewport`, counted from the top left of a window `size` pixels large.
void draw_to_window(Size size, Rect viewport);
/// Fills the window, and sends drawing to all of it.
void clear_window(Size size, Rgb colour = {});
void clear_part_of_window(Size size, Rect part, Rgb colour);
/// What has been drawn in the window since the last swap.
[[nodiscard]] Image read_window(Size size);

/// Owns one OpenGL object.
class Object {
public:
    using Release = void (*)(unsigned id);

    Object(unsigned id, Release release) : id_{id}, release_{release} {}
    Object(Object&& other) noexcept : id_{std::exchange(other.id_, 0)}, release_{other.release_} {}
    Object& operator=(Object&& other) noexcept {
        std::swap(id_, other.id_);
        std::swap(release_, other.release_);
        return *this;
    }
    ~Object() {
        if (id_ != 0) release_(id_);
    }

    [[nodiscard]] unsigned id() const { return id_; }

private:
    unsigned id_;
    Release release_;
};

}  // namespace inkmine::gl
