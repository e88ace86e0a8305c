#include "engine/render/renderer.h"

#include "engine/render/backdrop_pass.h"
#include "engine/render/driver.h"
#include "engine/render/render_target.h"
#include "engine/render/sketch_pass.h"
#include "engine/render/surface_pass.h"

namespace undercroft {
namespace {

constexpr int high_quality_samples = 4;  // The least that OpenGL 3.3 guarantees.

/// The state that every pass expects, and leaves as it found it.
void reset_state() {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace

struct Renderer::State {
    ShadowPass shadows;
    SurfacePass surfaces;
    BackdropPass backdrop;
    SketchPass sketch;
    RenderTarget target;

    std::shared_ptr<const Kit> kit;
    GpuKit gpu_kit{Kit{}};
    GpuChunks chunks;
    LightGrid lights;
    std::size_t kit_uploads = 0;
};

Renderer::Renderer(const std::filesystem::path& shaders)
    : state_(new State{ShadowPass(shaders), SurfacePass(shaders), BackdropPass(shaders),
                       SketchPass(shaders)}) {}

Renderer::~Renderer() = default;

void Renderer::set_scene(const std::shared_ptr<const Kit>& kit, const Chunks& chunks) {
    State& state = *state_;
    if (kit != state.kit) {
        state.lights.update({}, state.chunks.mirror({}, state.gpu_kit));
        state.gpu_kit = GpuKit(*kit);
        state.kit = kit;
        ++state.kit_uploads;
    }
    if (const auto changed = state.chunks.mirror(chunks, state.gpu_kit); !changed.empty()) {
        state.lights.update(chunks, changed);
        check_gl("uploading the level");
    }
}

FrameStats Renderer::draw(const Frame& frame) {
    State& state = *state_;
    const FrameView view(frame);
    FrameStats stats;
    for (const auto& [coord, chunk] : state.chunks.chunks()) {
        stats.instances_total += chunk.items.size();
    }

    reset_state();
    state.chunks.pool().bind();

    const bool has_shadows = frame.quality != Quality::low && view.openness > 0;
    if (has_shadows) {
        state.shadows.draw(state.chunks, state.gpu_kit, view, stats);
    }

    state.target.begin(frame.tile.empty() ? frame.size : frame.tile.size(),
                       frame.quality == Quality::high ? high_quality_samples : 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    state.surfaces.draw(state.chunks, state.gpu_kit, view, state.lights,
                        has_shadows ? &state.shadows : nullptr, stats);
    state.backdrop.draw(view, stats);
    state.sketch.draw(view, stats);
    state.target.end();

    check_gl("drawing");
    return stats;
}

void Renderer::show(const GridRect& area) const {
    state_->target.show(area);
}

std::vector<std::uint8_t> Renderer::read_pixels() const {
    return state_->target.read();
}

PoolStats Renderer::pool_stats() const {
    const InstancePool& pool = state_->chunks.pool();
    return {pool.pages_in_use(), pool.pages_free(), state_->chunks.uploads(), state_->kit_uploads};
}

}  // namespace undercroft
