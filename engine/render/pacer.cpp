#include "engine/render/pacer.h"

namespace undercroft {
namespace {

constexpr std::size_t batch_triangles = 3000;
constexpr GLuint64 longest_wait_ns = 10'000'000'000;

}  // namespace

Pacer::~Pacer() {
    for (GLsync batch : batches_) {
        glDeleteSync(batch);
    }
}

void Pacer::add(std::size_t triangles) {
    if (!is_needed_ || (queued_ += triangles) < batch_triangles) {
        return;
    }
    GLsync& oldest = batches_.at(sent_++ % batches_.size());
    if (oldest != nullptr) {
        glClientWaitSync(oldest, 0, longest_wait_ns);
        glDeleteSync(oldest);
    }
    oldest = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    queued_ = 0;
}

}  // namespace undercroft
