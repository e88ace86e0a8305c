#include "app/viewer/loaded_level.h"

#include <algorithm>
#include <set>

#include "app/viewer/outlines.h"
#include "engine/collision/ground_hit.h"

namespace undercroft {

namespace {

/// Tells a frame how far over or under the land it is. An orbit of the depths has the land lifted
/// off, as another level has its roof.
void place_in_land(const Chunks& chunks, Frame& frame) {
    const glm::dvec3 focus = frame.camera.focus();
    const std::optional<GroundHit> land = land_at(chunks, focus);
    if (!land) {
        return;
    }
    const float under = land->ground.height - static_cast<float>(focus.y);
    frame.roof_height += land->ground.height;
    if (land->is_hollow && !frame.camera.orbits()) {
        frame.buried_m = std::max(under, 0.01F) + (land->is_beneath ? storey_height_m : 0);
    } else if (land->is_beneath) {
        frame.buried_m = under + storey_height_m;
        frame.ground_height = frame.base_height =
            storey_height_m * std::floor(static_cast<float>(focus.y) / storey_height_m + 0.1F);
        frame.highest = frame.roof_height = frame.base_height + storey_height_m - 0.2F;
        frame.loaded_m = (whole_rings + 0.4F) * chunk_size_m;
    }
}

/// Whether there is anything solid under a point, or close beside it.
bool is_over_level(const Chunks& chunks, glm::dvec3 point) {
    constexpr float beside_m = 0.3F;
    return std::any_of(chunks.begin(), chunks.end(), [&](const auto& entry) {
        const glm::vec3 local(point - entry.first.corner());
        const Scene& scene = *entry.second;
        return on_plan(scene.bounds).grown(beside_m).contains(on_plan(local)) &&
               std::any_of(
                   scene.colliders.begin(), scene.colliders.end(), [&](const OrientedBox& box) {
                       return box.bottom < local.y && box.distance_to(on_plan(local)) < beside_m;
                   });
    });
}

}  // namespace

LoadedLevel::LoadedLevel(Blueprint from, ThreadPool& workers, const Progress& progress,
                         const Stopwatch& started)
    : recipe(std::move(from.recipe)),
      kit(std::move(from.kit)),
      level(recipe.generate(kit)),
      chunks(level, workers),
      guides(*level) {
    chunks.wait_for(recipe.camera ? recipe.camera->focus() : level->start().feet,
                    level->has_details() ? whole_rings : std::numeric_limits<int>::max(), progress);
    build_ms = started.elapsed_ms();
}

void LoadedLevel::set_edits(const Edits& edits, std::optional<std::size_t> must_apply) {
    std::set<ChunkCoord> changed;
    const std::shared_ptr<const EditedLevel> next = level->with_edits(edits, &changed);
    for (const LostEdit& lost : next->lost_edits()) {
        if (lost.index == must_apply) {
            throw InputError(lost.cause);
        }
    }
    level = next;
    recipe.edits = edits;
    guides = Guides(*level);
    chunks.revise(level, std::vector(changed.begin(), changed.end()));
}

const Chunks& LoadedLevel::visible_chunks() {
    const Chunks* const draft = guides.draft(recipe.look.timeline);
    return draft != nullptr ? *draft : chunks.resident();
}

Frame LoadedLevel::frame_from(const Camera& camera, Quality quality, glm::ivec2 size) {
    Frame frame{
        .camera = above_the_land(visible_chunks(), camera),

        .quality = quality,
        .roof_height = level->traits().roof_height,
        .has_roof = level->traits().has_roof &&
                    (camera.view != View::fly || is_over_level(chunks.resident(), camera.position)),
        .size = size};
    apply_look(recipe.look, frame);
    if (!level->traits().has_roof && !level->is_loaded_whole()) {
        frame.loaded_m = chunks.loaded_m();
    }
    if (level->has_details()) {
        place_in_land(chunks.resident(), frame);
    }
    if (!chunks.resident().empty()) {
        guides.apply(recipe.look, frame, range_of(chunks.resident()));
    }
    trace_outlines(chunks, recipe.look, camera.focus(), ChunkCoord::containing(camera.position),
                   frame.overlay);
    return frame;
}

}  // namespace undercroft
