#pragma once

#include <glm/mat4x4.hpp>

#include <map>
#include <optional>
#include <span>

#include "engine/core/vectors.h"
#include "engine/render/gl_handle.h"
#include "engine/render/shader_source.h"

namespace undercroft {

/// A vertex and a fragment shader, and a program for each variant of them that has been used.
class Shader {
public:
    /// Reads the files. Throws `InputError`.
    Shader(std::filesystem::path vertex, std::filesystem::path fragment);

    /// Compiles the variant if this is its first use. Throws a `RunError` with file and line.
    void use(ShaderVariant variant = {});

    /// Goes back to the variant that was last used. It has kept its uniforms.
    void resume() const;

    /// Takes up the files as they now are, and returns whether they had changed. Unless they
    /// compile in every variant, it throws and keeps what it had.
    bool reload();

    /// These set a uniform of the program in use.
    void set(const char* uniform, float value) const;
    void set(const char* uniform, glm::ivec2 value) const;
    void set(const char* uniform, glm::vec2 value) const { set(uniform, std::span(&value, 1)); }
    void set(const char* uniform, glm::vec3 value) const;
    void set(const char* uniform, glm::uvec4 value) const;
    void set(const char* uniform, const glm::mat4& value) const {
        set(uniform, std::span(&value, 1));
    }

    void set(const char* uniform, std::span<const glm::vec2> values) const;

    void set(const char* uniform, std::span<const glm::vec4> values) const;
    void set(const char* uniform, std::span<const glm::mat4> values) const;

private:
    struct Program {
        Program(const ShaderSource& vertex, const ShaderSource& fragment, ShaderVariant variant);

        GlProgram handle;

        std::map<std::string, GLint, std::less<>> locations;  ///< Asking the driver may stall it.
    };

    /// `send` is the `glUniform` function for those values.
    template <typename Number, typename Item, typename Send>
    void set(const char* uniform, std::span<const Item> values, Send send) const;

    std::filesystem::path vertex_path_;
    std::filesystem::path fragment_path_;
    ShaderSource vertex_;
    ShaderSource fragment_;
    std::map<ShaderVariant, Program> programs_;
    Program* in_use_ = nullptr;
};

}  // namespace undercroft
