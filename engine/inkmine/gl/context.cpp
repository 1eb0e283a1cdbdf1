#include <inkmine/base/error.hpp>
#include <inkmine/gl/context.hpp>
#include <inkmine/gl/target.hpp>

#include <glad/gles2.h>

#include <algorithm>
#include <string_view>

namespace inkmine::gl {

void load_functions(void* (*find)(const char* name)) {
    const auto find_function = [](void* finder, const char* name) {
        return reinterpret_cast<GLADapiproc>((*static_cast<decltype(find)*>(finder))(name));
    };
    const int version = gladLoadGLES2UserPtr(find_function, &find);
    const bool es = version != 0 && is_es();
    if (version < (es ? GLAD_MAKE_VERSION(3, 0) : GLAD_MAKE_VERSION(3, 3))) {
        fail("{} is needed, but the graphics driver offers {}.{}", es ? "OpenGL ES 3.0" : "OpenGL 3.3",
             GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
    }
}

bool is_es() {
    return std::string_view{reinterpret_cast<const char*>(glGetString(GL_VERSION))}.starts_with("OpenGL ES");
}

std::string renderer_name() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

void draw_to_window(Size size, Rect viewport) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(viewport.x, size.height - viewport.bottom(), viewport.width, viewport.height);
}

void clear_window(Size size, Rgb colour) {
    draw_to_window(size, Rect::at({}, size));
    const auto level = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    glClearColor(level(colour.red), level(colour.green), level(colour.blue), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void clear_part_of_window(Size size, Rect part, Rgb colour) {
    glScissor(part.x, size.height - part.bottom(), part.width, part.height);
    glEnable(GL_SCISSOR_TEST);
    clear_window(size, colour);
    glDisable(GL_SCISSOR_TEST);
}

Image read_window(Size size) {
    Image image = read_framebuffer(0, size);
    for (int y = 0; y < size.height / 2; ++y) {
        Rgb* const row = &image.at({0, y});
        std::swap_ranges(row, row + size.width, &image.at({0, size.height - 1 - y}));
    }
    return image;
}

}  // namespace inkmine::gl
