#pragma once
#include <inkmine/base/embedded.hpp>
#include <inkmine/gl/target.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace inkmine::gl {

/// The files of shaders/.
[[nodiscard]] std::span<const EmbeddedFile> shader_files();
[[nodiscard]] inline EmbeddedFile shader_file(std::string_view name) {
    return {name, find_embedded(shader_files(), name)};
}

/// Where a pass draws. A window's rows count from the bottom, so the picture is flipped vertically for it.
enum class Destination : bool { target, window };

/// A fragment shader that fills the viewport. Its source has no #version line: it is compiled as GLSL 3.30
/// or as GLSL ES 3.00, to suit the context. It may read `in vec2 uv`, which runs from (0, 0) at the top left
/// to (1, 1).
class Pass {
public:
    /// Throws an Error with the file's name and the compiler's message if it does not compile. Where
    /// the compiler gives a line, the message starts `name:line: `.
    explicit Pass(EmbeddedFile shader) : Pass{shader, shader_file("quad.vert")} {}
    /// With a vertex shader of its own, which makes six vertices for each rectangle from `gl_VertexID`.
    Pass(EmbeddedFile shader, EmbeddedFile vertex_shader);

    /// Each sets a uniform, and does nothing if the shader has none of that name.
    void set(const char* name, int value);
    void set(const char* name, float value);
    void set(const char* name, float x, float y);  ///< A vec2.
    void set(const char* name, Size value);        ///< An ivec2.
    void set(const char* name, Rgb value);         ///< An opaque vec4.
    /// A number, vector, square matrix or array of them. `values` are converted to the type that the shader
    /// declares, and padded with zeros if they are too few.
    void set_as_declared(const char* name, std::span<const double> values);
    /// A sampler2D. Give each of a pass's textures its own unit, and set them just before `draw`.
    void set(const char* name, const Target& texture, int unit, Filter filter = Filter::nearest);

    void draw(Destination destination = Destination::target, int rectangles = 1);

private:
    /// A uniform as the shader declares it.
    struct Declaration {
        std::string name;
        unsigned type;
        int length;  ///< 1, unless it is an array.
    };

    void find_declarations();
    /// Makes this the current program, and returns the location of one of its uniforms.
    [[nodiscard]] int select(const char* name);

    Object program_, vertices_;
    std::vector<Declaration> declarations_;
    // For `set_as_declared` to convert numbers in, so that a steady frame allocates nothing.
    std::vector<float> floats_;
    std::vector<int> ints_;
};

}  // namespace inkmine::gl
