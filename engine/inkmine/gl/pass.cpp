#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/gl/pass.hpp>

#include <glad/gl.h>

#include <array>

namespace inkmine::gl {
namespace {

/// Throws with the driver's log unless a shader compiled or a program linked.
void require(GLenum status, PFNGLGETSHADERIVPROC get, PFNGLGETSHADERINFOLOGPROC get_log, GLuint id,
             std::string_view name) {
    GLint succeeded = GL_FALSE;
    get(id, status, &succeeded);
    if (succeeded == GL_TRUE) return;
    std::array<char, 4096> log{};
    get_log(id, log.size(), nullptr, log.data());
    fail("{}: {}", name, trim(log.data()));
}

Object compile(GLenum stage, EmbeddedFile file, Dialect dialect) {
    const std::string source =
        fmt::format("#version {}\n#line 1\n{}",
                    dialect == Dialect::glsl_330
                        ? "330 core"
                        : "300 es\nprecision highp float; precision highp int; precision highp sampler2D;",
                    file.contents);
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

}  // namespace

Pass::Pass(EmbeddedFile shader, Dialect dialect)
    : program_{glCreateProgram(), [](GLuint id) { glDeleteProgram(id); }}, vertices_{empty_vertex_array()} {
    const Object vertex = compile(GL_VERTEX_SHADER, shader_file("quad.vert"), dialect);
    const Object fragment = compile(GL_FRAGMENT_SHADER, shader, dialect);
    glAttachShader(program_.id(), vertex.id());
    glAttachShader(program_.id(), fragment.id());
    glLinkProgram(program_.id());
    require(GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, program_.id(), shader.name);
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

void Pass::set(const char* name, const Target& texture, int unit, Filter filter) {
    texture.bind(unit, filter);
    set(name, unit);
}

void Pass::draw(Destination destination) {
    set("y_direction", destination == Destination::window ? -1.0F : 1.0F);
    glBindVertexArray(vertices_.id());
    glDrawArrays(GL_TRIANGLES, 0, 6);
}

}  // namespace inkmine::gl
