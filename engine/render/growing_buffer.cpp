#include "engine/render/growing_buffer.h"

namespace undercroft {

std::size_t GrowingBuffer::most_texels() {
    GLint texels = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &texels);
    return static_cast<std::size_t>(texels);
}

void GrowingBuffer::reserve(std::size_t bytes) {
    if (bytes <= bytes_) {
        return;
    }
    GlBuffer larger;
    glBindBuffer(GL_COPY_WRITE_BUFFER, larger.name());
    glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_DYNAMIC_DRAW);
    if (bytes_ > 0) {
        glBindBuffer(GL_COPY_READ_BUFFER, buffer_.name());
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                            static_cast<GLsizeiptr>(bytes_));
    }
    buffer_ = std::move(larger);
    bytes_ = bytes;
    bind();
    glTexBuffer(GL_TEXTURE_BUFFER, format_, buffer_.name());
}

void GrowingBuffer::write(std::size_t offset, std::span<const std::byte> bytes) const {
    glBindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
    glBufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(offset),
                    static_cast<GLsizeiptr>(bytes.size()), bytes.data());
}

}  // namespace undercroft
