#include "engine/render/renderer.h"

#include <algorithm>
#include <optional>

#include "engine/core/stopwatch.h"
#include "engine/render/driver.h"
#include "engine/render/pass_timer.h"
#include "engine/render/passes/bedrock_pass.h"
#include "engine/render/passes/bloom_pass.h"
#include "engine/render/passes/composite_pass.h"
#include "engine/render/passes/depth_pass.h"
#include "engine/render/passes/halo_pass.h"
#include "engine/render/passes/land_pass.h"
#include "engine/render/passes/occlusion_pass.h"
#include "engine/render/passes/overlay_pass.h"
#include "engine/render/passes/sky_pass.h"
#include "engine/render/passes/surface_pass.h"
#include "engine/render/render_target.h"
#include "engine/render/trace_horizon.h"

namespace undercroft {
namespace {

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
    /// What is done once for a picture, however many tiles it has.
    FrameView begin(const Frame& frame, FrameStats& stats);

    /// Draws the level and its backdrop: in linear light, unless the quality is low.
    void draw_scene(DrawContext context);
    void draw_backdrop(const DrawContext& context);

    /// Draws one tile, or the whole. `preview` is null unless it is one of several.
    void draw_picture(const DrawContext& context, const RenderTexture* preview);

    ShaderLibrary shaders;
    Lighting lighting{shaders};
    DepthPass depth{shaders};
    SurfacePass surfaces{shaders};
    BedrockPass bedrock{shaders};
    LandPass land{shaders};
    SkyPass sky{shaders};
    HaloPass halos{shaders};
    OcclusionPass occlusion{shaders};
    BloomPass bloom{shaders};
    CompositePass composite{shaders};
    OverlayPass overlay{shaders};

    PassTimer timer{is_software_renderer()};
    HorizonCuller hills;
    DrawList pieces;
    RenderTarget target;
    RenderTexture light{{GL_RGBA16F}, true};

    GpuDrawables drawables{{}};
    GpuChunks chunks;
    std::size_t drawable_uploads = 0;
    bool has_ceilings = false;  ///< Where no drawable is a ceiling, a level is roofed by darkness.
};

FrameView Renderer::State::begin(const Frame& frame, FrameStats& stats) {
    bool is_roofless = has_ceilings;
    for (const auto& [coord, chunk] : chunks.chunks()) {
        stats.instances_total += chunk.items.size();
        is_roofless = is_roofless && !chunk.has_ceiling;
    }

    reset_state();
    chunks.pool().bind();
    FrameView view(frame, is_roofless, chunks.ground().sea_level());
    const Bounds extent = chunks.extent_from(view.anchor);
    view.sees_out = view.daylight == 0 && has_ceilings && !extent.empty() &&
                    glm::length(extent.size()) < view.cull_view.sight_m;
    view.shaft = chunks.ground().shaft_near(view.anchor);
    timer.begin(Pass::shadows);
    lighting.prepare({drawables, chunks, view, stats});
    return view;
}

void Renderer::State::draw_scene(DrawContext context) {
    const FrameView& view = context.view;
    timer.begin(Pass::depth);
    context.hills = trace_horizon(context, hills) ? &hills : nullptr;
    pieces.build(context, view.cull_view);
    target.begin(view.tile.size(), view.settings);

    // Under the sky the wind blows, and would move surfaces off their own depth.
    if (view.daylight == 0) {
        depth.draw(context, pieces);
    }
    timer.begin(Pass::surfaces);
    surfaces.draw(context, pieces, lighting);
    if (view.is_over_land()) {
        timer.begin(Pass::ground);
        land.draw_ground(context, lighting);
    }
    timer.begin(Pass::backdrop);
    draw_backdrop(context);
    timer.begin(Pass::halos);
    halos.draw(context, pieces);
}

void Renderer::State::draw_backdrop(const DrawContext& context) {
    const FrameView& view = context.view;
    if (view.is_over_land()) {
        if (!view.frame.is_transparent) {
            land.draw_horizon(context, lighting);
        }
        return;
    }

    const FrameView beyond = view.sees_out ? view.out_of_doors() : view;
    const DrawContext backdrop{context.drawables, context.chunks, beyond, context.stats};
    if (view.frame.environment.bedrock && beyond.daylight > 0 &&
        view.frame.bedrock != Frame::Bedrock::none && view.filter.spans(view.frame.base_height)) {
        bedrock.draw(backdrop, lighting);
    }
    if (!view.frame.is_transparent) {
        sky.draw(backdrop);
    }
}

void Renderer::State::draw_picture(const DrawContext& context, const RenderTexture* preview) {
    draw_scene(context);
    context.stats.instances_drawn += pieces.size();
    timer.begin(Pass::composite);

    if (context.view.settings.is_composited) {
        target.copy_light(light);
        if (preview == nullptr) {
            bloom.draw(context, light);
        }
        const RenderTexture& shade =
            occlusion.draw(context, light, preview != nullptr ? *preview : light);
        target.resume(!context.view.frame.overlay.empty());
        composite.draw(context, light, shade, bloom.bloom());
    }
    overlay.draw(context);
    target.end();
    timer.end();
    check_gl("drawing");
}

Renderer::Renderer(const std::filesystem::path& shaders)
    : state_(new State{ShaderLibrary(shaders)}) {}

Renderer::~Renderer() = default;

void Renderer::set_drawables(std::span<const Drawable> drawables) {
    set_chunks({});
    state_->drawables = GpuDrawables(drawables);
    state_->has_ceilings = std::ranges::any_of(drawables, &Drawable::is_ceiling);
    ++state_->drawable_uploads;
}

bool Renderer::set_chunks(const Chunks& chunks, const Poses& poses, double allowance_ms) {
    const Stopwatch stopwatch;
    State& state = *state_;
    std::vector<ChunkCoord> changed = state.chunks.mirror(chunks, state.drawables);
    state.bedrock.update(changed);
    const std::vector<ChunkCoord> moved = state.chunks.pose(poses, state.drawables, changed);
    state.lighting.lamp_shadows.forget_near(moved);
    const bool is_relit =
        state.lighting.update(state.chunks, changed, allowance_ms - stopwatch.elapsed_ms());
    if (!is_relit && changed.empty() && moved.empty()) {
        return false;
    }
    check_gl("uploading the level");
    return true;
}

FrameStats Renderer::draw(const Frame& frame) {
    State& state = *state_;
    state.timer.begin_frame(frame.method.is_timed);
    FrameStats stats;
    const FrameView view = state.begin(frame, stats);
    state.draw_picture({state.drawables, state.chunks, view, stats}, nullptr);
    return stats;
}

FrameStats Renderer::draw_in_tiles(const Frame& frame, glm::ivec2 tile_size, const TileSink& sink) {
    // Where a lamp lies in the atlas depends on what was drawn before, and can change a last bit.
    forget_shadows();

    State& state = *state_;
    state.timer.begin_frame(false);
    FrameStats stats;
    const FrameView view = state.begin(frame, stats);
    const GridRect picture{{0, 0}, frame.size};
    const GridRect tiles{{0, 0}, (frame.size + tile_size - 1) / tile_size};

    // The whole picture, at the size of a tile, for occlusion and bloom to read.
    std::optional<RenderTexture> preview;
    if (tiles.area() > 1 && view.settings.is_composited) {
        const float scale =
            std::min(1.0F, static_cast<float>(std::max(tile_size.x, tile_size.y)) /
                               static_cast<float>(std::max(frame.size.x, frame.size.y)));
        const glm::ivec2 size = glm::max(glm::ivec2(glm::vec2(frame.size) * scale), 1);
        const FrameView small = view.part({{0, 0}, size}, size);
        const DrawContext context{state.drawables, state.chunks, small, stats};
        state.draw_scene(context);
        state.target.copy_light(preview.emplace(RenderTexture::Format{GL_RGBA16F}, true));
        state.bloom.draw(context, *preview);
    }

    for (const GridPoint tile : tiles) {
        const GridRect place = GridRect{tile * tile_size, (tile + 1) * tile_size}.clipped(picture);
        const GridRect upright{{place.min.x, frame.size.y - place.max.y},
                               {place.max.x, frame.size.y - place.min.y}};
        const FrameView part =
            view.part(upright.grown(CompositePass::reach_pixels).clipped(picture), frame.size);
        state.draw_picture({state.drawables, state.chunks, part, stats},
                           preview ? &*preview : nullptr);
        sink(place, state.target.read(upright.moved(-part.tile.min)));
    }
    return stats;
}

void Renderer::show(const GridRect& area, glm::vec3 surround) const {
    state_->target.show(area, surround);
}

std::vector<std::uint8_t> Renderer::read_pixels() const {
    return state_->target.read({{0, 0}, state_->target.size()});
}

void Renderer::forget_shadows() {
    state_->lighting.sun_shadows.forget();
    state_->lighting.lamp_shadows.forget();
}

bool Renderer::reload_shaders() {
    const bool is_changed = state_->shaders.refresh();
    if (is_changed) {
        forget_shadows();
    }
    return is_changed;
}

const std::vector<std::string>& Renderer::shader_errors() const {
    return state_->shaders.errors();
}

const PassTimes& Renderer::pass_times() const {
    return state_->timer.times();
}

PoolStats Renderer::pool_stats() const {
    const InstancePool& pool = state_->chunks.pool();
    return {pool.pages_in_use(), pool.pages_free(), state_->chunks.uploads(),
            state_->drawable_uploads, pool.bytes()};
}

}  // namespace undercroft
