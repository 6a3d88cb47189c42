#include "argand/render/shader.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <array>
#include <glm/gtc/type_ptr.hpp>
#include <vector>

#include "argand/base/error.hpp"
#include "argand/render/gl_window.hpp"
#include "shaders.hpp"

namespace argand::render {
namespace {

void require(GLuint object, GLenum status, PFNGLGETSHADERIVPROC query, PFNGLGETSHADERINFOLOGPROC read_log,
             std::initializer_list<Source> sources) {
    GLint good = GL_FALSE;
    query(object, status, &good);
    if (good) return;
    std::array<char, 4096> log{};
    read_log(object, log.size(), nullptr, log.data());
    throw Error(fmt::format("{} was refused by {}:\n{}", std::rbegin(sources)->name, driver_name(), log.data()));
}

void attach(GLuint program, GLenum stage, std::initializer_list<Source> sources) {
    std::vector<const char*> texts{shaders::common_glsl.text};
    for (const Source& source : sources) texts.push_back(source.text);
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, static_cast<GLsizei>(texts.size()), texts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lasts as long as the program.
    require(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, sources);
}

}  // namespace

Shader::Shader(Source vertex, std::initializer_list<Source> fragment) {
    attach(program_.id(), GL_VERTEX_SHADER, {vertex});
    attach(program_.id(), GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program_.id());
    require(program_.id(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, fragment);
}

void Shader::use() const { glUseProgram(program_.id()); }

void Shader::set(const char* name, int value) const { glUniform1i(glGetUniformLocation(program_.id(), name), value); }

void Shader::set(const char* name, double value) const {
    glUniform1f(glGetUniformLocation(program_.id(), name), static_cast<float>(value));
}

void Shader::set(const char* name, Point value) const {
    glUniform2fv(glGetUniformLocation(program_.id(), name), 1, glm::value_ptr(to_vec(value)));
}

void Shader::set(const char* name, Extent value) const { set(name, Point(value.width, value.height)); }

void Shader::set(const char* name, const std::array<float, 3>& value) const {
    glUniform3fv(glGetUniformLocation(program_.id(), name), 1, value.data());
}

void Shader::set(const char* name, const Warp& value) const {
    const glm::mat3x2 columns(to_vec(value.across), to_vec(value.down), to_vec(value.origin));
    glUniformMatrix3x2fv(glGetUniformLocation(program_.id(), name), 1, GL_FALSE, glm::value_ptr(columns));
}

void Shader::set(const char* name, Rect value) const {
    const glm::vec4 numbers(value.x, value.y, value.width, value.height);
    glUniform4fv(glGetUniformLocation(program_.id(), name), 1, glm::value_ptr(numbers));
}

}  // namespace argand::render
