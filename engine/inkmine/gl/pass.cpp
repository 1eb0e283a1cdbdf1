#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/gl/pass.hpp>

#include <glad/gles2.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>

namespace inkmine::gl {
namespace {

/// Rewrites one message of a compiler's log to start with `name:line: `. Drivers each give the place in their
/// own way: `0:12(5): ` in Mesa, `0(12) : ` in NVIDIA's and `ERROR: 0:12: ` in others.
std::string located(std::string_view message, std::string_view name) {
    std::string_view rest = message;
    if (rest.starts_with("ERROR: ")) rest.remove_prefix(rest.find(' ') + 1);
    const std::size_t end = rest.find(": ");
    int line = 0;
    if ((rest.starts_with("0:") || rest.starts_with("0(")) && end != std::string_view::npos &&
        std::from_chars(rest.data() + 2, rest.data() + rest.size(), line).ec == std::errc{}) {
        return fmt::format("{}:{}: {}", name, line, rest.substr(end + 2));
    }
    return fmt::format("{}: {}", name, message);
}

/// Throws with the driver's log unless a shader compiled or a program linked.
void require(GLenum status, PFNGLGETSHADERIVPROC get, PFNGLGETSHADERINFOLOGPROC get_log, GLuint id,
             std::string_view name) {
    GLint succeeded = GL_FALSE;
    get(id, status, &succeeded);
    if (succeeded == GL_TRUE) return;
    std::array<char, 4096> log{};
    get_log(id, log.size(), nullptr, log.data());
    std::string report;
    std::string_view rest = trim(log.data());
    do {
        const std::string_view message = rest.substr(0, rest.find('\n'));
        report += located(trim(message), name) + '\n';
        rest = trim(rest.substr(message.size()));
    } while (!rest.empty());
    fail("{}", trim(report));
}

Object compile_stage(GLenum stage, EmbeddedFile file) {
    constexpr std::string_view es_version =
        "300 es\nprecision highp float; precision highp int; precision highp sampler2D; "
        "precision highp usampler2D;";
    const std::string source =
        fmt::format("#version {}\n#line 1\n{}", is_es() ? es_version : "330 core", file.contents);
    const char* const text = source.c_str();
    Object shader{glCreateShader(stage), [](GLuint id) { glDeleteShader(id); }};
    glShaderSource(shader.id(), 1, &text, nullptr);
    glCompileShader(shader.id());
    require(GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, shader.id(), file.name);
    return shader;
}

/// The vertex shader makes its own corners, but OpenGL draws nothing without a vertex array.
Object empty_vertex_array() {
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    return {array, [](GLuint id) { glDeleteVertexArrays(1, &id); }};
}

/// How many numbers a type of uniform holds, and the function that sets it. The other three are null.
struct UniformType {
    GLenum type;
    std::size_t numbers;
    PFNGLUNIFORM1FVPROC set_floats = nullptr;
    PFNGLUNIFORMMATRIX2FVPROC set_matrix = nullptr;
    PFNGLUNIFORM1IVPROC set_ints = nullptr;
    PFNGLUNIFORM1UIVPROC set_unsigned = nullptr;
};

std::optional<UniformType> uniform_type(GLenum type) {
    const std::initializer_list<UniformType> types{{GL_FLOAT, 1, glUniform1fv},
                                                   {GL_FLOAT_VEC2, 2, glUniform2fv},
                                                   {GL_FLOAT_VEC3, 3, glUniform3fv},
                                                   {GL_FLOAT_VEC4, 4, glUniform4fv},
                                                   {GL_BOOL, 1, glUniform1fv},
                                                   {GL_BOOL_VEC2, 2, glUniform2fv},
                                                   {GL_BOOL_VEC3, 3, glUniform3fv},
                                                   {GL_BOOL_VEC4, 4, glUniform4fv},
                                                   {GL_FLOAT_MAT2, 4, {}, glUniformMatrix2fv},
                                                   {GL_FLOAT_MAT3, 9, {}, glUniformMatrix3fv},
                                                   {GL_FLOAT_MAT4, 16, {}, glUniformMatrix4fv},
                                                   {GL_INT, 1, {}, {}, glUniform1iv},
                                                   {GL_INT_VEC2, 2, {}, {}, glUniform2iv},
                                                   {GL_INT_VEC3, 3, {}, {}, glUniform3iv},
                                                   {GL_INT_VEC4, 4, {}, {}, glUniform4iv},
                                                   {GL_UNSIGNED_INT, 1, {}, {}, {}, glUniform1uiv},
                                                   {GL_UNSIGNED_INT_VEC2, 2, {}, {}, {}, glUniform2uiv},
                                                   {GL_UNSIGNED_INT_VEC3, 3, {}, {}, {}, glUniform3uiv},
                                                   {GL_UNSIGNED_INT_VEC4, 4, {}, {}, {}, glUniform4uiv}};
    for (const UniformType& each : types) {
        if (each.type == type) return each;
    }
    return std::nullopt;
}

/// Makes `buffer` hold `count` numbers: `values`, and then zeros.
template <class Number>
const Number* converted(std::vector<Number>& buffer, std::span<const double> values, std::size_t count) {
    buffer.assign(count, 0);
    for (std::size_t index = 0; index < std::min(count, values.size()); ++index) {
        if constexpr (std::is_integral_v<Number>) {
            buffer[index] = static_cast<Number>(std::llround(values[index]));
        } else {
            buffer[index] = static_cast<Number>(values[index]);
        }
    }
    return buffer.data();
}

}  // namespace

Pass::Pass(EmbeddedFile shader, EmbeddedFile vertex_shader)
    : program_{glCreateProgram(), [](GLuint id) { glDeleteProgram(id); }}, vertices_{empty_vertex_array()} {
    const Object vertex = compile_stage(GL_VERTEX_SHADER, vertex_shader);
    const Object fragment = compile_stage(GL_FRAGMENT_SHADER, shader);
    glAttachShader(program_.id(), vertex.id());
    glAttachShader(program_.id(), fragment.id());
    glLinkProgram(program_.id());
    require(GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, program_.id(), shader.name);
    find_declarations();
}

void Pass::find_declarations() {
    GLint count = 0, longest_name = 0;
    glGetProgramiv(program_.id(), GL_ACTIVE_UNIFORMS, &count);
    glGetProgramiv(program_.id(), GL_ACTIVE_UNIFORM_MAX_LENGTH, &longest_name);
    for (GLint index = 0; index < count; ++index) {
        Declaration& found = declarations_.emplace_back();
        GLsizei name_length = 0;
        found.name.resize(longest_name);
        glGetActiveUniform(program_.id(), index, longest_name, &name_length, &found.length, &found.type,
                           found.name.data());
        found.name.resize(name_length);
        // OpenGL lists an array under the name of its first element.
        if (found.name.ends_with("[0]")) found.name.erase(found.name.rfind('['));
    }
}

int Pass::select(const char* name) {
    glUseProgram(program_.id());
    return glGetUniformLocation(program_.id(), name);
}

void Pass::set(const char* name, int value) {
    glUniform1i(select(name), value);
}

void Pass::set(const char* name, float value) {
    glUniform1f(select(name), value);
}

void Pass::set(const char* name, float x, float y) {
    glUniform2f(select(name), x, y);
}

void Pass::set(const char* name, Size value) {
    glUniform2i(select(name), value.width, value.height);
}

void Pass::set(const char* name, Rgb value) {
    // A quarter is added because some drivers round to the nearest level, and Mesa's software one rounds
    // down.
    const auto level = [](std::uint8_t channel) {
        return std::min((static_cast<float>(channel) + 0.25F) / 255, 1.0F);
    };
    glUniform4f(select(name), level(value.red), level(value.green), level(value.blue), 1);
}

void Pass::set_as_declared(const char* name, std::span<const double> values) {
    const auto declared = std::find_if(declarations_.begin(), declarations_.end(),
                                       [name](const Declaration& each) { return each.name == name; });
    if (declared == declarations_.end()) return;
    const int location = select(name), length = declared->length;
    const auto type = uniform_type(declared->type);
    if (!type) return;
    const std::size_t count = type->numbers * static_cast<std::size_t>(length);
    if (type->set_floats != nullptr) {
        type->set_floats(location, length, converted(floats_, values, count));
    } else if (type->set_matrix != nullptr) {
        type->set_matrix(location, length, GL_FALSE, converted(floats_, values, count));
    } else if (type->set_ints != nullptr) {
        type->set_ints(location, length, converted(ints_, values, count));
    } else {
        type->set_unsigned(location, length,
                           reinterpret_cast<const GLuint*>(converted(ints_, values, count)));
    }
}

void Pass::set(const char* name, const Target& texture, int unit, Filter filter) {
    texture.bind(unit, filter);
    set(name, unit);
}

void Pass::draw(Destination destination, int rectangles) {
    set("y_direction", destination == Destination::window ? -1.0F : 1.0F);
    glBindVertexArray(vertices_.id());
    glDrawArrays(GL_TRIANGLES, 0, 6 * rectangles);
}

}  // namespace inkmine::gl
