#pragma once

#include <glm/mat4x4.hpp>

#include <filesystem>
#include <string>

#include "engine/render/gl_handle.h"

namespace undercroft {

/// A program made from NAME.vert and NAME.frag, in which `#include "FILE"` works.
class Shader {
public:
    /// `defines` goes after the version line. Throws a `RunError` with the compiler's message.
    Shader(const std::filesystem::path& folder, const std::string& name,
           const std::string& defines = "");

    void use() const { glUseProgram(program_.name()); }

    /// These set a uniform of the program in use.
    void set(const char* uniform, float value) const;
    void set(const char* uniform, glm::vec2 value) const;
    void set(const char* uniform, glm::vec3 value) const;
    void set(const char* uniform, glm::vec4 value) const;
    void set(const char* uniform, const glm::mat4& value) const;
    void set(const char* uniform, TextureUnit unit) const;

private:
    [[nodiscard]] GLint location(const char* uniform) const;

    GlProgram program_;
};

}  // namespace undercroft
