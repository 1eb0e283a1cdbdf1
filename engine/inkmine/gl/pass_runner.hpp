#pragma once
#include <inkmine/display/display.hpp>
#include <inkmine/gl/clash.hpp>

#include <array>
#include <memory>
#include <vector>

namespace inkmine::gl {

/// Compiles a display's shader passes, recompiles them when their files change, and runs them.
class PassRunner {
public:
    /// Draws the enabled passes into a loaded Clash. Throws an Error for one that has never compiled.
    void run(const Display& display, Size cell_pixels, Clash& clash);

private:
    struct Compiled {
        std::weak_ptr<ShaderSource> source;
        int revision;  ///< The revision of the source that was tried last, even if it failed.
        Pass pass;     ///< From the last revision that compiled.
    };
    [[nodiscard]] Pass& up_to_date(const ShaderPass& pass);

    std::vector<Compiled> compiled_;
    /// A shader cannot read the target that it draws in. So each plane has a spare target: a pass draws in
    /// that, and the two are then swapped.
    std::array<Target, 3> spares_{Target{Format::byte}, Target{Format::byte}, Target{Format::byte}};
};

}  // namespace inkmine::gl
