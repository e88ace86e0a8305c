#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {
namespace {

/// A button with a triangle, or with two bars while playing.
bool play_button(bool is_playing) {
    const float side = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool pressed = ImGui::Button("##play", {side, side});
    name_widget("Play");
    const auto at = [&](float x, float y) {
        return ImVec2(corner.x + x * side, corner.y + y * side);
    };

    ImDrawList* const list = ImGui::GetWindowDrawList();
    if (is_playing) {
        list->AddRectFilled(at(0.28F, 0.26F), at(0.44F, 0.74F), accent_colour);
        list->AddRectFilled(at(0.56F, 0.26F), at(0.72F, 0.74F), accent_colour);
    } else {
        list->AddTriangleFilled(at(0.32F, 0.24F), at(0.78F, 0.5F), at(0.32F, 0.76F), accent_colour);
    }
    return pressed;
}

/// Ticks along the last item, where the stages meet.
void draw_stage_ticks(const Timeline& timeline) {
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float inset = 2 + ImGui::GetStyle().GrabMinSize / 2;
    for (std::size_t stage = 0; stage + 1 < timeline.stages().size(); ++stage) {
        const float x = std::floor(glm::mix(low.x + inset, high.x - inset, timeline.end_of(stage)));
        ImGui::GetWindowDrawList()->AddLine({x, high.y - ems(0.25F)}, {x, high.y}, accent_colour);
    }
}

}  // namespace

void draw_timeline(Studio& studio) {
    const std::string help = "Watch the level being made: play it (T), or drag through its stages.";
    float position = studio.draft().recipe.look.timeline;
    const Timeline* const timeline = position < 1 ? studio.shown().guides.timeline() : nullptr;
    const std::string stage = timeline != nullptr
                                  ? timeline->stages()[timeline->moment_at(position).stage].name
                                  : "Finished";

    row_label("Timeline", help);
    if (play_button(studio.live.is_playing())) {
        studio.live.toggle_playing();
    }
    tooltip(help);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(shared_width(1));
    if (slider("##timeline", position, 0, 1, stage.c_str(),
               ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        studio.live.scrub_to(position);
    }
    name_widget("Timeline slider");
    if (timeline != nullptr) {
        draw_stage_ticks(*timeline);
    }
}

}  // namespace undercroft
