// cgif comes only as a shared library, and a game uses it only for F11. These load it at that key, so that
// nobody has to install it to play.

#include <inkmine/base/error.hpp>
#include <inkmine/platform/sdl/shared_library.hpp>

#include <cgif.h>

namespace {

template <class Function>
Function* real(const char* name) {
    return inkmine::naming("Recording a GIF needs libcgif", [&] {
        static const inkmine::SharedLibrary cgif{"libcgif.so.0"};
        return cgif.function<Function>(name);
    });
}

}  // namespace

CGIF* cgif_newgif(CGIF_Config* config) {
    return real<decltype(cgif_newgif)>("cgif_newgif")(config);
}

int cgif_addframe(CGIF* gif, CGIF_FrameConfig* frame) {
    return real<decltype(cgif_addframe)>("cgif_addframe")(gif, frame);
}

int cgif_close(CGIF* gif) {
    return real<decltype(cgif_close)>("cgif_close")(gif);
}
