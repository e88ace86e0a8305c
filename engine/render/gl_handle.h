#pragma once

#include <glad/gl.h>

#include <array>
#include <utility>

namespace undercroft {

/// How many objects this thread's handles own.
inline thread_local std::size_t live_gl_objects = 0;

/// Owns one OpenGL object. It is move-only, and empty once moved from.
template <typename Kind>
class GlHandle {
public:
    GlHandle() : name_(Kind::create()) { ++live_gl_objects; }
    ~GlHandle() {
        if (name_ != 0) {
            Kind::destroy(name_);
            --live_gl_objects;
        }
    }

    GlHandle(GlHandle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    GlHandle& operator=(GlHandle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    GLuint name_;
};

/// The kinds of object that come and go through a glGen and glDelete pair.
template <auto& generate, auto& remove>
struct GeneratedKind {
    static GLuint create() {
        GLuint name = 0;
        generate(1, &name);
        return name;
    }
    static void destroy(GLuint name) { remove(1, &name); }
};

struct ProgramKind {
    static GLuint create() { return glCreateProgram(); }
    static void destroy(GLuint name) { glDeleteProgram(name); }
};

using GlBuffer = GlHandle<GeneratedKind<glGenBuffers, glDeleteBuffers>>;
using GlFramebuffer = GlHandle<GeneratedKind<glGenFramebuffers, glDeleteFramebuffers>>;
using GlProgram = GlHandle<ProgramKind>;
using GlQuery = GlHandle<GeneratedKind<glGenQueries, glDeleteQueries>>;
using GlRenderbuffer = GlHandle<GeneratedKind<glGenRenderbuffers, glDeleteRenderbuffers>>;
using GlSampler = GlHandle<GeneratedKind<glGenSamplers, glDeleteSamplers>>;
using GlTexture = GlHandle<GeneratedKind<glGenTextures, glDeleteTextures>>;
using GlVertexArray = GlHandle<GeneratedKind<glGenVertexArrays, glDeleteVertexArrays>>;

/// OpenGL takes offsets into buffers in the guise of pointers.
inline const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

/// Points an attribute of floats at the bound array buffer.
inline void point_per_vertex(GLuint location, GLint components, GLsizei stride,
                             std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, components, GL_FLOAT, GL_FALSE, stride, buffer_offset(offset));
}

/// Points an integer attribute at the bound array buffer, to advance after `every` instances.
inline void point_per_instance(GLuint location, GLint components, GLenum type, GLsizei stride,
                               std::size_t offset, GLuint every = 1) {
    glEnableVertexAttribArray(location);
    glVertexAttribIPointer(location, components, type, stride, buffer_offset(offset));
    glVertexAttribDivisor(location, every);
}

template <typename Items>
void upload(GLenum target, const GlBuffer& buffer, const Items& items, GLenum usage) {
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(items[0])), items.data(),
                 usage);
}

/// Which texture unit each sampler in the shaders reads: `albedo` is u_albedo's, and so on.
enum class TextureUnit {
    albedo,
    instances,
    lamp_pages,
    lamp_cells,
    lamps,
    polar_maps,
    lamp_shadow,
    sun_shadow,
    picture,
    depth,
    whole_depth,
    occlusion,
    bloom,
    ground_shape,
    ground_turf,
    ground_bare
};

/// In the order of the enumerators.
inline constexpr std::array sampler_names{
    "u_albedo",  "u_instances",    "u_lamp_pages",  "u_lamp_cells",
    "u_lamps",   "u_polar_maps",   "u_lamp_shadow", "u_sun_shadow",
    "u_picture", "u_depth",        "u_whole_depth", "u_occlusion",
    "u_bloom",   "u_ground_shape", "u_ground_turf", "u_ground_bare"};

inline void bind_texture(TextureUnit unit, GLenum target, const GlTexture& texture) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture.name());
}

/// For the bound texture. The picture is 8-bit RGBA.
template <typename Picture>
void upload_with_mipmaps(GLint format, const Picture& picture) {
    glTexImage2D(GL_TEXTURE_2D, 0, format, picture.width, picture.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, picture.rgba.data());
    glGenerateMipmap(GL_TEXTURE_2D);
}

/// For the bound texture: one filter both ways, with no mipmaps and no repeating.
inline void set_filter(GLenum target, GLint filter) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

}  // namespace undercroft
