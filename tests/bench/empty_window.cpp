// The baseline for start-up: shows one empty frame in an OpenGL window.
#include <inkmine/gl/context.hpp>
#include <inkmine/platform/window.hpp>

#include "measure.hpp"

int main() {
    return inkmine::bench::run([](inkmine::bench::Report& /*report*/) {
        inkmine::Window window;
        inkmine::gl::clear_window(window.drawable_size());
        window.swap();
    });
}
