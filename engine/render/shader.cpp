#include "engine/render/shader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/core/encoding.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/scene/loading/read_file.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

/// Appends a file with its includes, each of which is taken once. `files` collects their names: the
/// compiler's messages refer to a file by its position there.
void expand(const fs::path& path, std::vector<std::string>& files, std::string& source) {
    const std::string name = path.filename().string();
    if (std::find(files.begin(), files.end(), name) != files.end()) {
        return;
    }
    const std::size_t number = files.size();
    files.push_back(name);

    const std::string text = decode_text(read_file(path, 1));
    int line_number = 1;
    source += fmt::format("#line 1 {}\n", number);
    for (const std::string_view line : split(text, '\n')) {
        ++line_number;
        if (line.starts_with("#include \"")) {
            expand(path.parent_path() / split(line, '"')[1], files, source);
            source += fmt::format("#line {} {}\n", line_number, number);
        } else {
            source.append(line).append("\n");
        }
    }
}

void attach(const GlProgram& program, GLenum stage, const fs::path& path,
            const std::string& defines) {
    std::vector<std::string> files;
    std::string source = "#version 330 core\n" + defines + "\n";
    expand(path, files, source);

    const GLuint shader = glCreateShader(stage);
    const char* const text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program.name(), shader);
    glDeleteShader(shader);  // It lives on for as long as the program does.

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, 2048> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        throw RunError(fmt::format("{} does not compile (files from 0: {}): {}", path.string(),
                                   join(files, ", "), trim(log.data())));
    }
}

}  // namespace

Shader::Shader(const fs::path& folder, const std::string& name, const std::string& defines) {
    attach(program_, GL_VERTEX_SHADER, folder / (name + ".vert"), defines);
    attach(program_, GL_FRAGMENT_SHADER, folder / (name + ".frag"), defines);
    glLinkProgram(program_.name());

    GLint linked = GL_FALSE;
    glGetProgramiv(program_.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(program_.name(), log.size(), nullptr, log.data());
        throw RunError(
            fmt::format("{} does not link: {}", (folder / name).string(), trim(log.data())));
    }
}

void Shader::set(const char* uniform, float value) const {
    glUniform1f(location(uniform), value);
}

void Shader::set(const char* uniform, glm::vec2 value) const {
    glUniform2fv(location(uniform), 1, &value.x);
}

void Shader::set(const char* uniform, glm::vec3 value) const {
    glUniform3fv(location(uniform), 1, &value.x);
}

void Shader::set(const char* uniform, glm::vec4 value) const {
    glUniform4fv(location(uniform), 1, &value.x);
}

void Shader::set(const char* uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(location(uniform), 1, GL_FALSE, &value[0].x);
}

void Shader::set(const char* uniform, TextureUnit unit) const {
    glUniform1i(location(uniform), static_cast<GLint>(unit));
}

GLint Shader::location(const char* uniform) const {
    return glGetUniformLocation(program_.name(), uniform);
}

}  // namespace undercroft
