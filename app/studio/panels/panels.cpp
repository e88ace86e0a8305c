#include "app/studio/panels/panels.h"

#include <cmath>

#include "app/studio/actions.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {

namespace {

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

void draw_footer(Workbench& bench) {
    draw_floor_picker(bench.studio);
    draw_view_picker(bench.studio);
    if (button("Screenshot", shared_width(1))) {
        take_screenshot(bench);
    }
    tooltip(
        "Write a new PNG in the working folder (F12). Opening it brings back this level and view.");
}

}  // namespace

float covered_width(const Showing& showing) {
    return showing.panel ? std::floor(std::min(ems(18.2F), ImGui::GetIO().DisplaySize.x * 0.6F))
                         : 0;
}

void Panels::draw(Workbench& bench) {
    // A cover that the side panel opens is drawn in the same frame, since the level then is not.
    if (bench.showing.panel) {
        draw_side_panel(bench);
    }
    draw_over_picture(bench);
    files_.draw(bench);
    draw_dialogs(bench);
}

void Panels::draw_over_picture(Workbench& bench) {
    using Cover = Showing::Cover;
    Studio& studio = bench.studio;
    Cover& cover = bench.showing.cover;
    const float left = covered_width(bench.showing);
    const float width = ImGui::GetIO().DisplaySize.x - left;
    const bool has_minimap =
        bench.showing.panel && bench.workspace.preferences().minimap && width > ems(30);

    world_map_.draw(studio, bench.showing, left, has_minimap);
    is_busy_ = world_map_.is_busy();
    float right =
        has_minimap && studio.travel.atlas() != nullptr ? ems(WorldMap::minimap_ems + 1) : 0;
    studio.live.rig().set_covered_corner(has_minimap && studio.shown().level->extent()
                                             ? Minimap::reach() / ImGui::GetIO().DisplaySize.y
                                             : 0);
    if (cover == Cover::presets) {
        presets_.draw(bench, left);
    } else if (cover == Cover::seeds) {
        seeds_.draw(bench, left);
        is_busy_ = seeds_.is_busy();
    } else if (cover == Cover::nothing) {
        draw_picture_marks(bench, left);
        draw_keys_overlay(studio, left);
        if (has_minimap && studio.shown().level->extent()) {
            right = minimap_.draw(bench);
            is_busy_ = minimap_.is_busy();
        }
        if (bench.showing.panel && width > ems(16) &&
            (bench.workspace.preferences().statistics || studio.draft().recipe.look.chunks)) {
            draw_stats_overlay(studio, bench.viewport);
        }
    }
    draw_messages_overlay(bench, left, right);
    draw_progress_overlay(bench, left);
}

void Panels::draw_side_panel(Workbench& bench) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({covered_width(bench.showing), ImGui::GetIO().DisplaySize.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, std::floor(ems(0.34F))});
    ImGui::Begin("Panel", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_MenuBar);
    draw_menu_bar(bench);
    ImGui::PopStyleVar(2);

    static const std::vector<std::string> tabs{"Level", "Edit", "Look", "Kit", "Files"};
    const std::size_t tab = tab_strip(tabs, static_cast<std::size_t>(bench.showing.tab));
    bench.showing.tab = static_cast<Showing::Tab>(tab);

    // Only the tab scrolls, so the floors, the views and the screenshot button are always in reach.
    const float rows = bench.studio.shown().level->traits().floor_count > 1 ? 3 : 2;
    const float footer = rows * ImGui::GetFrameHeightWithSpacing();
    ImGui::BeginChild(tabs[tab].c_str(), {0, -footer});
    draw_shader_errors(bench.viewport);
    draw_tab(bench);
    ImGui::EndChild();

    ImGui::BeginChild("Footer", {0, 0}, false, ImGuiWindowFlags_NoScrollbar);
    draw_footer(bench);
    ImGui::EndChild();
    ImGui::End();
}

void Panels::draw_tab(Workbench& bench) {
    Studio& studio = bench.studio;
    switch (bench.showing.tab) {
        case Showing::Tab::level:
            draw_level_section(bench);
            draw_travel_section(studio, bench.showing, travel_);
            draw_inspect_section(studio);
            maps_.draw(studio.shown().level);
            break;
        case Showing::Tab::edit:
            edit_.draw(bench);
            break;
        case Showing::Tab::look:
            draw_look_section(studio, bench.viewport);
            break;
        case Showing::Tab::kit:
            kit_.draw(studio, bench.kit_editor, bench.showing);
            break;
        case Showing::Tab::files:
            draw_files_section(bench);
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
