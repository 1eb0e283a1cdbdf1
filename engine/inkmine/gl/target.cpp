#include <inkmine/base/error.hpp>
#include <inkmine/gl/target.hpp>

#include <glad/gles2.h>

#include <cassert>

namespace inkmine::gl {
namespace {

/// The arguments of glTexImage2D that say how a texture is stored.
struct TextureLayout {
    GLint internal_format;
    GLenum channels;
    GLenum type = GL_UNSIGNED_BYTE;
};

TextureLayout texture_layout(Format format) {
    if (format == Format::byte) return {GL_R8, GL_RED};
    if (format == Format::words) return {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT};
    // Naming BGRA, which only desktop OpenGL has, makes Mesa store blue first, as a window does. Its software
    // renderer copies such a texture three times as fast. Shaders, uploads and reads see no difference.
    constexpr GLenum desktop_bgra = 0x80E1;
    if (format == Format::colour && !is_es()) return {GL_RGBA, desktop_bgra};
    return {GL_RGBA8, GL_RGBA};
}

constexpr std::size_t rgba_bytes = 4;

GLuint generate(PFNGLGENTEXTURESPROC make_names) {
    GLuint id = 0;
    make_names(1, &id);
    return id;
}

}  // namespace

Target::Target(Format format, Size size)
    : format_{format},
      texture_{generate(glGenTextures), [](GLuint id) { glDeleteTextures(1, &id); }},
      framebuffer_{generate(glGenFramebuffers), [](GLuint id) { glDeleteFramebuffers(1, &id); }} {
    bind(0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    resize(size);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture(), 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Target::resize(Size size) {
    if (size == size_) return;
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    if (std::max(size.width, size.height) > limit) {
        fail("a picture of {}×{} pixels is too large for the graphics driver, which allows {} a side",
             size.width, size.height, limit);
    }
    bind(0);
    const TextureLayout layout = texture_layout(format_);
    glTexImage2D(GL_TEXTURE_2D, 0, layout.internal_format, size.width, size.height, 0, layout.channels,
                 layout.type, nullptr);
    size_ = size;
}

void Target::upload(std::span<const std::uint8_t> bytes) {
    assert(format_ == Format::byte && std::ssize(bytes) == size_.width * size_.height);
    upload(Rect::at({}, size_), GL_RED, bytes.data());
}

void Target::upload(std::span<const Rgb> pixels) {
    upload(Rect::at({}, size_), pixels);
}

void Target::upload(const Image& part, Point at) {
    upload(Rect::at(at, part.size), part.pixels);
}

void Target::upload(Rect part, std::span<const Rgb> pixels) {
    assert(format_ == Format::colour || format_ == Format::interface_colour);
    assert(std::ssize(pixels) == part.width * part.height);
    // OpenGL ES takes only the channels that the texture has, so each pixel gains an opaque alpha.
    rgba_.resize(pixels.size() * rgba_bytes);
    std::uint8_t* next = rgba_.data();
    for (const Rgb pixel : pixels) {
        *next++ = pixel.red;
        *next++ = pixel.green;
        *next++ = pixel.blue;
        *next++ = 255;
    }
    upload(part, GL_RGBA, rgba_.data());
}

void Target::upload(Rect part, unsigned channels, const void* data) {
    assert(intersection(part, Rect::at({}, size_)) == part);
    bind(0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, part.x, part.y, part.width, part.height, channels, GL_UNSIGNED_BYTE,
                    data);
}

void Target::draw_to(Rect viewport) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
}

void Target::bind(int unit, Filter filter) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture());
    const GLint method = filter == Filter::nearest ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, method);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, method);
}

Image Target::read() const {
    assert(format_ != Format::words);
    return read_framebuffer(framebuffer_.id(), size_);
}

Image read_framebuffer(unsigned framebuffer, Size size) {
    Image image{size};
    // RGBA is the only layout that every OpenGL ES driver can read back.
    std::vector<std::uint8_t> rgba(image.pixels.size() * rgba_bytes);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    const std::uint8_t* next = rgba.data();
    for (Rgb& pixel : image.pixels) {
        pixel = {next[0], next[1], next[2]};
        next += rgba_bytes;
    }
    return image;
}

}  // namespace inkmine::gl
