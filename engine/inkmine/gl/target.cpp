#include <inkmine/base/error.hpp>
#include <inkmine/gl/target.hpp>

#include <glad/gl.h>

#include <cassert>

namespace inkmine::gl {
namespace {

static_assert(sizeof(Rgb) == 3, "Pixels go to and from OpenGL as they lie in memory");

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
    if (format_ == Format::byte) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, size.width, size.height, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    } else if (format_ == Format::interface_colour) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     nullptr);
    } else {
        // This makes Mesa store blue first, like a window, which its software renderer copies much faster.
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                     nullptr);
    }
    size_ = size;
}

void Target::upload(std::span<const std::uint8_t> bytes) {
    assert(format_ == Format::byte && std::ssize(bytes) == size_.width * size_.height);
    upload(Rect::at({}, size_), GL_RED, bytes.data());
}

void Target::upload(std::span<const Rgb> pixels) {
    assert(format_ != Format::byte && std::ssize(pixels) == size_.width * size_.height);
    upload(Rect::at({}, size_), GL_RGB, pixels.data());
}

void Target::upload(const Image& part, Point at) {
    assert(format_ != Format::byte);
    upload(Rect::at(at, part.size), GL_RGB, part.pixels.data());
}

void Target::upload(Rect part, unsigned layout, const void* data) {
    assert(intersection(part, Rect::at({}, size_)) == part);
    bind(0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, part.x, part.y, part.width, part.height, layout, GL_UNSIGNED_BYTE,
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
    return read_framebuffer(framebuffer_.id(), size_);
}

Image read_framebuffer(unsigned framebuffer, Size size) {
    Image image{size};
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return image;
}

}  // namespace inkmine::gl
