#include "app/studio/panels/panels.h"

#include <cmath>

#include "app/studio/panels/theme.h"

namespace undercroft {

float Panels::covered_width() const {
    return is_shown_ ? std::floor(std::min(ems(20.5F), ImGui::GetIO().DisplaySize.x * 0.6F)) : 0;
}

void Panels::draw(Studio& studio, Viewport& viewport, bool pointer_is_captured) {
    draw_messages_overlay(studio, covered_width(), pointer_is_captured);
    draw_keys_overlay(studio, covered_width());
    if (!is_shown_) {
        return;
    }
    if (ImGui::GetIO().DisplaySize.x > covered_width() + ems(18)) {
        draw_stats_overlay(studio, viewport);
    }

    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({covered_width(), ImGui::GetIO().DisplaySize.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin("Panel", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();

    draw_level_section(studio);
    ImGui::Spacing();
    if (ImGui::CollapsingHeader("View", ImGuiTreeNodeFlags_DefaultOpen)) {
        draw_view_section(studio, viewport);
    }
    ImGui::Spacing();
    if (ImGui::CollapsingHeader("Files", ImGuiTreeNodeFlags_DefaultOpen)) {
        draw_files_section(studio, viewport, path_);
    }
    ImGui::Spacing();
    if (ImGui::CollapsingHeader("Keys")) {
        draw_keys_section();
    }
    ImGui::End();
}

void begin_overlay(const char* name, glm::vec2 position, glm::vec2 pivot) {
    ImGui::SetNextWindowPos({position.x, position.y}, ImGuiCond_Always, {pivot.x, pivot.y});
    ImGui::SetNextWindowBgAlpha(0.92F);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
}

}  // namespace undercroft
