#pragma once
#include <inkmine/display/display.hpp>
#include <inkmine/gl/clash.hpp>

#include <array>
#include <memory>
#include <vector>

namespace inkmine::gl {

/// Compiles a display's shader passes, keeps them up with their files, and runs them.
class PassRunner {
public:
    /// Draws the enabled passes into a loaded Clash. Throws an Error for one that has never compiled.
    void run(const Display& display, Size cell_pixels, Clash& clash);

private:
    struct Compiled {
        std::weak_ptr<ShaderSource> source;
        int revision;  ///< The last one tried. `pass` is the last one that was good.
        Pass pass;
    };
    [[nodiscard]] Pass& up_to_date(const ShaderPass& pass);

    std::vector<Compiled> compiled_;
    /// A shader cannot read the target that it draws in. It draws in its plane's spare, and the two change
    /// places.
    std::array<Target, 3> spares_{Target{Format::byte}, Target{Format::byte}, Target{Format::byte}};
};

}  // namespace inkmine::gl
