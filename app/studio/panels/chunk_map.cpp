#include <array>

#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/viewer/outlines.h"

namespace undercroft {
namespace {

using State = ChunkStreamer::State;

ImVec4 colour_of(State state) {
    const glm::vec3 colour = state_colour(state);
    return {colour.r, colour.g, colour.b, 1};
}

/// North is up, as in the top view.
void draw_map(const ChunkStreamer& chunks, const ChunkRange& range, const Camera& camera) {
    const float side = ems(9);
    const float cell = side / static_cast<float>(std::max(range.width(), range.depth()));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto on_screen = [&](glm::dvec3 point) {
        const glm::vec2 at = on_plan(point - range.first.corner()) / chunk_size_m * cell;
        return ImVec2(corner.x + at.x, corner.y + at.y);
    };

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (const ChunkCoord chunk : range.chunks()) {
        const ImVec2 at = on_screen(chunk.corner());
        canvas.AddRectFilled(at, {at.x + cell - 1, at.y + cell - 1},
                             ImGui::GetColorU32(colour_of(chunks.state(chunk))));
    }

    const ImVec2 viewer = on_screen(camera.focus());
    const glm::vec2 ahead = Heading::from_yaw(camera.yaw).forward() * ems(0.7F);
    canvas.AddCircleFilled(viewer, ems(0.22F), IM_COL32_BLACK);
    canvas.AddLine(viewer, {viewer.x + ahead.x, viewer.y + ahead.y}, IM_COL32_BLACK, ems(0.12F));
    ImGui::Dummy({side, side});
}

}  // namespace

void draw_chunk_map(Studio& studio, const Viewport& viewport) {
    const ChunkStreamer& chunks = studio.shown().chunks;
    const Camera& camera = studio.rig().camera();
    const ChunkCoord centre = ChunkCoord::containing(camera.focus());
    const ChunkRange range =
        (chunks.source().is_loaded_whole() ? chunks.source().extent() : std::nullopt)
            .value_or(ChunkRange::around(centre, chunks.source().load_radius() + 1));
    draw_map(chunks, range, camera);

    constexpr std::array names{"absent", "queued", "building", "resident", "lingering"};
    std::array<int, names.size()> counts{};
    for (const ChunkCoord chunk : range.chunks()) {
        ++counts.at(static_cast<std::size_t>(chunks.state(chunk)));
    }
    ImGui::SameLine();
    ImGui::BeginGroup();
    for (std::size_t state = 1; state < names.size(); ++state) {
        ImGui::TextColored(colour_of(static_cast<State>(state)), "%d %s", counts[state],
                           names[state]);
    }
    ImGui::EndGroup();

    const PoolStats pool = viewport.pool_stats();
    ImGui::Text("Pool: %zu pages in use, %zu free", pool.pages_in_use, pool.pages_free);
    ImGui::TextDisabled("Uploads: chunks %zu, kits %zu", pool.chunk_uploads, pool.drawable_uploads);
    ImGui::TextDisabled("Chunk %lld, %lld at %.1f, %.1f m", static_cast<long long>(centre.x),
                        static_cast<long long>(centre.z), camera.focus().x, camera.focus().z);
}

}  // namespace undercroft
