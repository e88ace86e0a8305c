#include "engine/render/pacer.h"

namespace undercroft {
namespace {

constexpr std::size_t batch_triangles = 16'000;
constexpr GLuint64 longest_wait_ns = 10'000'000'000;

}  // namespace

void Pacer::add(std::size_t triangles) {
    if ((queued_ += triangles) < batch_triangles) {
        return;
    }
    if (last_batch_ != nullptr) {
        glClientWaitSync(last_batch_, 0, longest_wait_ns);
        glDeleteSync(last_batch_);
    }
    last_batch_ = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    queued_ = 0;
}

}  // namespace undercroft
