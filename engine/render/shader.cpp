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
    const std::string text = source.text(variant);
    const char* const letters = text.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &letters, nullptr);
    glCompileShader(shader);
    glAttachShader(program.name(), shader);
    glDeleteShader(shader);  // It lives on for as long as it is attached.

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        Log log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        forget_debug_output();
        throw RunError(source.explain(log.data()));
    }
}

bool link(const GlProgram& program) {
    glLinkProgram(program.name());
    GLint linked = GL_FALSE;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    return linked == GL_TRUE;
}

/// A linked program has no more need of them, and the driver would keep what it parsed.
void detach_stages(const GlProgram& program) {
    std::array<GLuint, 2> stages{};
    glGetAttachedShaders(program.name(), stages.size(), nullptr, stages.data());
    for (const GLuint stage : stages) {
        glDetachShader(program.name(), stage);
    }
}

}  // namespace

Shader::Program::Program(const ShaderSource& vertex, const ShaderSource& fragment,
                         ShaderVariant variant) {
    attach(handle, GL_VERTEX_SHADER, vertex, variant);
    attach(handle, GL_FRAGMENT_SHADER, fragment, variant);
    if (!link(handle)) {
        Log log{};
        glGetProgramInfoLog(handle.name(), log.size(), nullptr, log.data());
        forget_debug_output();
        throw RunError(fmt::format("{} and {} do not link: {}", vertex.name(), fragment.name(),
                                   trim(log.data())));
    }

    detach_stages(handle);

    glUseProgram(handle.name());
    for (std::size_t unit = 0; unit < sampler_names.size(); ++unit) {
        glUniform1i(glGetUniformLocation(handle.name(), sampler_names.at(unit)),
                    static_cast<GLint>(unit));
    }
}

Shader::Shader(std::filesystem::path vertex, std::filesystem::path fragment)
    : vertex_path_(std::move(vertex)),
      fragment_path_(std::move(fragment)),
      vertex_(vertex_path_),
      fragment_(fragment_path_) {}

void Shader::use(ShaderVariant variant) {
    in_use_ = &programs_.try_emplace(variant, vertex_, fragment_, variant).first->second;
    resume();
}

void Shader::resume() const {
    glUseProgram(in_use_->handle.name());
}

bool Shader::reload() {
    ShaderSource vertex(vertex_path_);
    ShaderSource fragment(fragment_path_);
    if (vertex == vertex_ && fragment == fragment_) {
        return false;
    }

    std::map<ShaderVariant, Program> programs;
    for (const ShaderVariant variant : all_shader_variants()) {
        programs.try_emplace(variant, vertex, fragment, variant);
    }
    in_use_ = nullptr;
    programs_ = std::move(programs);
    vertex_ = std::move(vertex);
    fragment_ = std::move(fragment);
    return true;
}

template <typename Number, typename Item, typename Send>
void Shader::set(const char* uniform, std::span<const Item> values, Send send) const {
    auto& locations = in_use_->locations;
    auto known = locations.find(std::string_view(uniform));
    if (known == locations.end()) {
        known =
            locations.emplace(uniform, glGetUniformLocation(in_use_->handle.name(), uniform)).first;
    }
    send(known->second, static_cast<GLsizei>(values.size()),
         reinterpret_cast<const Number*>(values.data()));
}

void Shader::set(const char* uniform, float value) const {
    set<float, float>(uniform, {&value, 1}, glUniform1fv);
}

void Shader::set(const char* uniform, glm::ivec2 value) const {
    set<GLint, glm::ivec2>(uniform, {&value, 1}, glUniform2iv);
}

void Shader::set(const char* uniform, glm::vec3 value) const {
    set<float, glm::vec3>(uniform, {&value, 1}, glUniform3fv);
}

void Shader::set(const char* uniform, glm::uvec4 value) const {
    set<GLuint, glm::uvec4>(uniform, {&value, 1}, glUniform4uiv);
}

void Shader::set(const char* uniform, std::span<const glm::vec2> values) const {
    set<float>(uniform, values, glUniform2fv);
}

void Shader::set(const char* uniform, std::span<const glm::vec4> values) const {
    set<float>(uniform, values, glUniform4fv);
}

void Shader::set(const char* uniform, std::span<const glm::mat4> values) const {
    set<float>(uniform, values, [](GLint location, GLsizei count, const float* numbers) {
        glUniformMatrix4fv(location, count, GL_FALSE, numbers);
    });
}

}  // namespace undercroft
