#include "app/studio/panels/panels.h"

#include <cmath>

#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {

namespace {

/// The name, beside the arch and keystone of the kit's banners.
void draw_wordmark() {
    ImDrawList* const list = ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto at = [&](float x, float y) { return ImVec2(corner.x + ems(x), corner.y + ems(y)); };
    constexpr float half_turn = 3.14159265F;
    list->PathLineTo(at(0.15F, 1.15F));
    list->PathArcTo(at(0.55F, 0.62F), ems(0.4F), half_turn, 2 * half_turn, 12);
    list->PathLineTo(at(0.95F, 1.15F));
    list->PathStroke(accent_colour, 0, ems(0.16F));
    list->AddQuadFilled(at(0.55F, 0.56F), at(0.7F, 0.84F), at(0.55F, 1.12F), at(0.4F, 0.84F),
                        accent_colour);

    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ems(1.5F));
    ImGui::PushFont(font(Typeface::title));
    ImGui::TextUnformatted("Undercroft");
    ImGui::PopFont();
}

void draw_shader_errors(const Viewport& viewport) {
    if (viewport.shader_errors().empty()) {
        return;
    }
    ImGui::PushStyleColor(ImGuiCol_Text, error_colour);
    for (const std::string& error : viewport.shader_errors()) {
        plain_text(error);
    }
    ImGui::PopStyleColor();
    dim_text("The last shader that compiled is still running.");
    ImGui::Separator();
}

void draw_footer(Studio& studio, Viewport& viewport) {
    draw_view_picker(studio);
    if (ImGui::Button("Screenshot", {shared_width(1), 0})) {
        viewport.take_screenshot(studio);
    }
    tooltip(
        "Write a new PNG in the working folder (F12). Opening it brings back this level and view.");
}

}  // namespace

float Panels::covered_width() const {
    return is_shown_ ? std::floor(std::min(ems(18.2F), ImGui::GetIO().DisplaySize.x * 0.6F)) : 0;
}

void Panels::draw(Studio& studio, Viewport& viewport, bool pointer_is_captured) {
    draw_block_preview(studio, covered_width());
    map_.draw(studio, covered_width(),
              is_shown_ && ImGui::GetIO().DisplaySize.x > covered_width() + ems(30));
    if (!map_.is_open()) {
        draw_messages_overlay(studio, covered_width(), pointer_is_captured);
        draw_keys_overlay(studio, covered_width());
    }
    if (!is_shown_) {
        return;
    }
    if (ImGui::GetIO().DisplaySize.x > covered_width() + ems(16) && !map_.is_open()) {
        draw_stats_overlay(studio, viewport);
    }

    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({covered_width(), ImGui::GetIO().DisplaySize.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin("Panel", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();

    static const std::vector<std::string> tabs{"Level", "Look", "Kit", "Files", "Keys"};
    draw_wordmark();
    tab_ = static_cast<Tab>(tab_strip(tabs, static_cast<std::size_t>(tab_)));

    // Only the tab scrolls, so the views and the screenshot button are always in reach.
    const float footer = 2 * ImGui::GetFrameHeightWithSpacing();
    ImGui::BeginChild(tabs[static_cast<std::size_t>(tab_)].c_str(), {0, -footer});
    draw_shader_errors(viewport);
    draw_tab(studio, viewport);
    ImGui::EndChild();

    draw_footer(studio, viewport);
    ImGui::End();
}

void Panels::draw_tab(Studio& studio, Viewport& viewport) {
    switch (tab_) {
        case Tab::level:
            draw_level_section(studio);
            draw_travel_section(studio, map_, travel_);
            draw_inspect_section(studio);
            maps_.draw(studio.shown().level);
            break;
        case Tab::look:
            draw_look_section(studio, viewport);
            break;
        case Tab::kit:
            kit_.draw(studio, kit_editor_);
            break;
        case Tab::files:
            draw_files_section(studio, viewport, exporter_, path_);
            break;
        case Tab::keys:
            draw_keys_section();
            break;
    }
}

void begin_overlay(const char* name, glm::vec2 position, glm::vec2 pivot) {
    ImGui::SetNextWindowPos({position.x, position.y}, ImGuiCond_Always, {pivot.x, pivot.y});
    ImGui::SetNextWindowBgAlpha(0.92F);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
}

}  // namespace undercroft
