#pragma once

#include <functional>
#include <map>
#include <string>

#include "engine/render/growing_buffer.h"

namespace undercroft {

/// A fragment shader's uniforms, kept in a buffer texture.
///
/// With the llvmpipe of Mesa 22.3, a fragment shader fetches four numbers from a texture about as
/// fast as it reads one of a uniform, and the table saves a seventh of a frame. The shaders' files
/// know nothing of this: their text is rewritten as it is compiled.
class UniformTable {
public:
    using IsUsed = std::function<bool(const std::string& uniform)>;

    /// Whether the current driver gains by it. UNDERCROFT_UNIFORM_TABLE=0 or 1 in the environment
    /// overrules that.
    static bool is_wanted();

    /// Rewrites each line that begins with `uniform`, but for samplers, and keeps the lines'
    /// numbers. What the shader does not use is left out, so that the rest fills fewer texels.
    UniformTable(std::string& text, const IsUsed& is_used);

    /// Does nothing if the shader has no such uniform.
    void write(std::string_view name, std::span<const std::byte> bytes);
    void bind() const { buffer_.bind(); }

private:
    std::string rewritten(std::string_view declaration, const IsUsed& is_used);

    struct Place {
        std::size_t offset;
        std::size_t size;
    };

    std::map<std::string, Place, std::less<>> places_;
    std::vector<std::byte> bytes_;
    GrowingBuffer buffer_{TextureUnit::uniforms, GL_RGBA32UI};
};

}  // namespace undercroft
