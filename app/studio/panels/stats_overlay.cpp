#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"

namespace undercroft {

void draw_stats_overlay(Studio& studio, const Viewport& viewport) {
    const ImGuiIO& io = ImGui::GetIO();
    const FrameStats& stats = viewport.stats();
    begin_overlay("Stats", {io.DisplaySize.x - ems(0.7F), ems(0.7F)}, {1, 0});

    ImGui::Text("%.1f ms a frame, %zu draw calls", viewport.frame_ms(), stats.draw_calls);
    ImGui::TextDisabled("%zu of %zu instances, %zu triangles", stats.instances_drawn,
                        stats.instances_total, stats.triangles);
    if (viewport.drawn_size() != viewport.picture_size() && viewport.drawn_size().x > 0) {
        ImGui::TextDisabled("Drawn at %d x %d while moving", viewport.drawn_size().x,
                            viewport.drawn_size().y);
    } else if (studio.live.is_building()) {
        ImGui::TextDisabled("Building...");
    } else {
        ImGui::TextDisabled("Built in %.1f ms", studio.shown().build_ms);
    }

    if (studio.draft().recipe.look.chunks) {
        ImGui::Separator();
        draw_chunk_map(studio, viewport);
    }
    ImGui::End();
}

}  // namespace undercroft
