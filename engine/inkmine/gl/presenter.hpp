#pragma once
#include <inkmine/display/border.hpp>
#include <inkmine/display/letterbox.hpp>
#include <inkmine/gl/pass.hpp>

#include <optional>
#include <vector>

namespace inkmine::gl {

/// Puts a border round a picture.
class BorderRenderer {
public:
    /// The picture inside its border. The result is good until the next call.
    const Target& render(const Target& picture, const Border& border, const Palette& palette);

private:
    Target lines_{Format::colour}, frame_{Format::colour};
    Pass copy_{shader_file("copy.frag")};
    std::vector<Rgb> colours_;
};

enum class Look : std::uint8_t {
    plain,
    crt,  ///< Scanlines, glow and a phosphor mask. The glass is flat, so the pointer stays exact.
};

/// Shows a frame in the window, between black bars. Each shader is compiled when it is first needed.
class Scaler {
public:
    void draw(const Target& frame, const Letterbox& box, Look look = Look::plain);

private:
    std::optional<Pass> copy_, sharp_, crt_;
};

}  // namespace inkmine::gl
