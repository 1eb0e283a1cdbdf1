#pragma once
#include <inkmine/base/embedded.hpp>
#include <inkmine/gl/target.hpp>

#include <string_view>
#include <vector>

namespace inkmine::gl {

/// The files of shaders/.
[[nodiscard]] std::span<const EmbeddedFile> shader_files();
[[nodiscard]] inline EmbeddedFile shader_file(std::string_view name) {
    return {name, find_embedded(shader_files(), name)};
}

enum class Dialect : std::uint8_t { glsl_330, glsl_es_300 };

/// Where a pass draws. A window's rows count from the bottom, so the picture is turned over for it.
enum class Destination : bool { target, window };

/// A fragment shader that fills the viewport. Its source has no #version line. It may read `in vec2 uv`,
/// which runs from (0, 0) at the top left to (1, 1).
class Pass {
public:
    /// Throws an Error with the file's name and the compiler's message if it does not compile. Where
    /// the compiler gives a line, the message starts `name:line: `.
    explicit Pass(EmbeddedFile shader, Dialect dialect = Dialect::glsl_330);

    /// Each sets a uniform, and does nothing if the shader has none of that name.
    void set(const char* name, int value);
    void set(const char* name, float value);
    void set(const char* name, float x, float y);  ///< A vec2.
    void set(const char* name, Size value);        ///< An ivec2.
    /// Any number, vector, square matrix or array of them, converted to its type. Numbers left out are zero.
    void set_as_declared(const char* name, std::span<const double> values);
    /// A sampler2D. Give each of a pass's textures its own unit, and set them just before `draw`.
    void set(const char* name, const Target& texture, int unit, Filter filter = Filter::nearest);

    void draw(Destination destination = Destination::target);

private:
    [[nodiscard]] int select(const char* name);

    Object program_, vertices_;
    std::vector<float> floats_;
    std::vector<int> ints_;
};

}  // namespace inkmine::gl
