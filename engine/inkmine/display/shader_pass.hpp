#pragma once
#include <inkmine/display/colour.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace inkmine {

/// The three render targets that the clash shader reads.
enum class Plane : std::uint8_t { paper, ink, sprite };

/// The GLSL of a pass, and the file that it follows, if any.
class ShaderSource {
public:
    ShaderSource(std::string name, std::string text) : name_{std::move(name)}, text_{std::move(text)} {}
    /// Throws an Error that names the file if it cannot be read.
    explicit ShaderSource(const std::filesystem::path& file);

    /// What messages call it.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Grows by one each time the text changes.
    [[nodiscard]] int revision() const { return revision_; }
    /// Reads the file again. One that cannot be read, as happens while some editors save, keeps its text.
    void reload();

    /// Why the newest text does not compile, or empty if it does. The renderer sets it.
    std::string error;

private:
    std::string name_, text_;
    std::filesystem::path file_;
    std::filesystem::file_time_type written_;
    int revision_ = 0;
};

/// A fragment shader that draws into one plane, after the layers and before the clash. It defines one
/// function of a position in pixels, and may use all that shaders/prelude.glsl declares:
///
///     int draw(vec2 p) { return p.x < 128.0 ? RED + BRIGHT : paper_at(p); }  // Paper or ink: once a cell.
///     bool draw(vec2 p) { return pixel_at(p) != (sin(p.x + time) > 0.0); }   // Sprite: once a pixel.
///
/// It is compiled when first shown, which throws an Error with the name and line if that fails. Copies share
/// their source.
class ShaderPass {
public:
    using Uniforms = std::map<std::string, std::vector<double>, std::less<>>;

    [[nodiscard]] static ShaderPass from_text(Plane plane, std::string_view glsl,
                                              std::string_view name = "shader");
    /// Follows the file: saving it changes the next frame. An edit that does not compile leaves the last good
    /// shader running, is written to standard error, and sets `error`. Throws an Error if it cannot be read.
    [[nodiscard]] static ShaderPass from_file(Plane plane, const std::filesystem::path& file);

    /// Each sets one of the shader's own uniforms, converted to the type that it is declared with. A name
    /// that the shader does not use is ignored.
    ShaderPass& set(std::string_view name, double value) { return set(name, {value}); }
    ShaderPass& set(std::string_view name, Colour colour) { return set(name, static_cast<int>(colour)); }
    /// A vector, a matrix by columns, or an array. Numbers left out are zero.
    ShaderPass& set(std::string_view name, std::initializer_list<double> values) {
        return set(name, std::span{values.begin(), values.size()});
    }
    ShaderPass& set(std::string_view name, std::span<const double> values);

    bool enabled = true;

    /// The compiler's message for a broken edit, or empty.
    [[nodiscard]] const std::string& error() const { return source_->error; }

    [[nodiscard]] Plane plane() const { return plane_; }
    [[nodiscard]] const Uniforms& uniforms() const { return uniforms_; }
    [[nodiscard]] const std::shared_ptr<ShaderSource>& source() const { return source_; }

private:
    ShaderPass(Plane plane, std::shared_ptr<ShaderSource> source)
        : plane_{plane}, source_{std::move(source)} {}

    Plane plane_;
    std::shared_ptr<ShaderSource> source_;
    Uniforms uniforms_;
};

}  // namespace inkmine
