#pragma once
// Everything in inkmine::gl works on the current OpenGL context, which must outlive it. It expects blending,
// scissoring and depth testing to be off, as they are at first.
#include <inkmine/display/image.hpp>

#include <string>
#include <utility>

namespace inkmine::gl {

/// Finds the current context's functions through `find`. Throws an Error if it is older than OpenGL 3.3.
void load_functions(void* (*find)(const char* name));

/// The driver's name for the device, such as "llvmpipe (LLVM 15.0.6, 256 bits)".
[[nodiscard]] std::string renderer_name();

/// Sends drawing to `viewport`, counted from the top left of a window `size` pixels large.
void draw_to_window(Size size, Rect viewport);
/// Fills the window, and sends drawing to all of it.
void clear_window(Size size, Rgb colour = {});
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
