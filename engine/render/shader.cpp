#include "engine/render/shader.h"

#include <fmt/core.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/render/driver.h"

namespace undercroft {
namespace {

using Log = std::array<char, 2048>;

void attach(const GlProgram& program, GLenum stage, const ShaderSource& source,
            ShaderVariant variant) {
    const std::string text =
        source.text(fmt::format("#define QUALITY {}\n#define DAYLIGHT {:d}",
                                static_cast<int>(variant.quality), variant.has_daylight));
    const char* const letters = text.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &letters, nullptr);
    glCompileShader(shader);
    glAttachShader(program.name(), shader);
    glDeleteShader(shader);  // It lives on for as long as the program does.

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        Log log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        forget_debug_output();
        throw RunError(source.explain(log.data()));
    }
}

GlProgram link(const ShaderSource& vertex, const ShaderSource& fragment, ShaderVariant variant) {
    GlProgram program;
    attach(program, GL_VERTEX_SHADER, vertex, variant);
    attach(program, GL_FRAGMENT_SHADER, fragment, variant);
    glLinkProgram(program.name());

    GLint linked = GL_FALSE;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        Log log{};
        glGetProgramInfoLog(program.name(), log.size(), nullptr, log.data());
        forget_debug_output();
        throw RunError(fmt::format("{} and {} do not link: {}", vertex.name(), fragment.name(),
                                   trim(log.data())));
    }

    glUseProgram(program.name());
    for (std::size_t unit = 0; unit < sampler_names.size(); ++unit) {
        glUniform1i(glGetUniformLocation(program.name(), sampler_names.at(unit)),
                    static_cast<GLint>(unit));
    }
    return program;
}

template <typename Item>
GLsizei count_of(std::span<const Item> items) {
    return static_cast<GLsizei>(items.size());
}

template <typename Item>
const float* floats_of(std::span<const Item> items) {
    return reinterpret_cast<const float*>(items.data());
}

}  // namespace

Shader::Shader(std::filesystem::path vertex, std::filesystem::path fragment)
    : vertex_path_(std::move(vertex)),
      fragment_path_(std::move(fragment)),
      vertex_(vertex_path_),
      fragment_(fragment_path_) {}

void Shader::use(ShaderVariant variant) {
    if (!programs_.contains(variant)) {
        programs_.emplace(variant, Program{link(vertex_, fragment_, variant)});
    }
    in_use_ = &programs_.at(variant);
    glUseProgram(in_use_->handle.name());
}

bool Shader::reload() {
    ShaderSource vertex(vertex_path_);
    ShaderSource fragment(fragment_path_);
    if (vertex == vertex_ && fragment == fragment_) {
        return false;
    }

    std::map<ShaderVariant, Program> programs;
    for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
        for (const ShaderVariant variant : {ShaderVariant{quality, false}, {quality, true}}) {
            programs.emplace(variant, Program{link(vertex, fragment, variant)});
        }
    }
    in_use_ = nullptr;
    programs_ = std::move(programs);
    vertex_ = std::move(vertex);
    fragment_ = std::move(fragment);
    return true;
}

void Shader::set(const char* uniform, float value) const {
    glUniform1f(location(uniform), value);
}

void Shader::set(const char* uniform, glm::ivec2 value) const {
    glUniform2iv(location(uniform), 1, &value.x);
}

void Shader::set(const char* uniform, glm::vec3 value) const {
    glUniform3fv(location(uniform), 1, &value.x);
}

void Shader::set(const char* uniform, std::span<const float> values) const {
    glUniform1fv(location(uniform), count_of(values), values.data());
}

void Shader::set(const char* uniform, std::span<const glm::vec2> values) const {
    glUniform2fv(location(uniform), count_of(values), floats_of(values));
}

void Shader::set(const char* uniform, std::span<const glm::vec4> values) const {
    glUniform4fv(location(uniform), count_of(values), floats_of(values));
}

void Shader::set(const char* uniform, std::span<const glm::mat4> values) const {
    glUniformMatrix4fv(location(uniform), count_of(values), GL_FALSE, floats_of(values));
}

GLint Shader::location(const char* uniform) const {
    auto& locations = in_use_->locations;
    auto known = locations.find(std::string_view(uniform));
    if (known == locations.end()) {
        known =
            locations.emplace(uniform, glGetUniformLocation(in_use_->handle.name(), uniform)).first;
    }
    return known->second;
}

}  // namespace undercroft
