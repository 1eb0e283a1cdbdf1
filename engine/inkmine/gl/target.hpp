#pragma once
#include <inkmine/gl/context.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace inkmine::gl {

enum class Format : std::uint8_t {
    byte,    ///< One byte a pixel, which shaders see as red, from 0 to 1.
    colour,  ///< Red, green and blue.
    /// As `colour`, for a texture that a user interface draws. Mesa 22's software renderer has a fast path
    /// for `colour` textures that leaves holes in them under Dear ImGui's shader.
    interface_colour,
    /// Four 32-bit words a pixel, which only shaders write and read. They see it as a `usampler2D`, whose
    /// filter must be `nearest`.
    words,
};

/// How a texture is read between the middles of its pixels.
enum class Filter : std::uint8_t { nearest, linear };

/// A render target: a texture attached to a framebuffer. Row 0 is the top of the picture, so in a shader
/// gl_FragCoord.y grows downwards like every other y.
class Target {
public:
    explicit Target(Format format, Size size = {1, 1});

    [[nodiscard]] Size size() const { return size_; }
    /// The OpenGL name of the texture. Resizing does not change it.
    [[nodiscard]] unsigned texture() const { return texture_.id(); }

    /// A change of size loses the contents. Throws an Error if the graphics driver cannot hold that size.
    void resize(Size size);

    /// Replaces the contents, row by row from the top.
    void upload(std::span<const std::uint8_t> bytes);
    void upload(std::span<const Rgb> pixels);
    /// Replaces a part of the contents with a picture whose top left corner is `at`. The picture must fit.
    void upload(const Image& part, Point at);

    /// Sends drawing to the whole target, or to part of it.
    void draw_to() { draw_to(Rect::at({}, size_)); }
    void draw_to(Rect viewport);
    /// Lets shaders read it through a texture unit.
    void bind(int unit, Filter filter = Filter::nearest) const;

    [[nodiscard]] Image read() const;

private:
    void upload(Rect part, std::span<const Rgb> pixels);
    void upload(Rect part, unsigned channels, const void* data);

    Format format_;
    Size size_;
    Object texture_, framebuffer_;
    std::vector<std::uint8_t> rgba_;  ///< Kept between uploads, so that a steady frame allocates nothing.
};

/// Reads the pixels of a framebuffer, given by its OpenGL name, starting with row 0. Afterwards drawing goes
/// to the window.
[[nodiscard]] Image read_framebuffer(unsigned framebuffer, Size size);

}  // namespace inkmine::gl
