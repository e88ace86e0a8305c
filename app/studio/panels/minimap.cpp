#include "app/studio/panels/minimap.h"

#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {
namespace {

constexpr float side_ems = 9.5F;
constexpr int chart_pixels = 256;

void draw_viewer(const Camera& camera, glm::vec2 place) {
    const Heading heading = Heading::from_yaw(camera.yaw);
    const auto at = [&](float aside, float ahead) {
        return to_imgui(place + heading.turn(glm::vec2(ems(aside), ems(ahead))));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddTriangleFilled(at(0, 0.5F), at(-0.32F, -0.35F), at(0.32F, -0.35F), IM_COL32_WHITE);
    list.AddTriangle(at(0, 0.5F), at(-0.32F, -0.35F), at(0.32F, -0.35F), IM_COL32(18, 22, 32, 255),
                     ems(0.08F));
}

}  // namespace

float Minimap::reach() {
    return std::floor(ems(side_ems)) + ems(1);
}

float Minimap::draw(Workbench& bench) {
    Studio& studio = bench.studio;
    const LoadedLevel& shown = studio.shown();
    const Camera& camera = studio.rig().camera();
    const bool is_walking = camera.view == View::eye;
    const int floor = is_walking ? std::clamp(floor_at(studio.rig().place().y + 1), 0,
                                              shown.level->traits().floor_count - 1)
                                 : bench.tools.rooms.floor();

    const bool has_come = chart_.update({shown.level, floor, !is_walking}, [&] {
        return [level = shown.level, floor, is_walking] {
            Chart chart =
                level->plan(level->extent().value())->chart({chart_pixels, floor, !is_walking});
            chart.background = painted(chart);
            return chart;
        };
    });
    if (has_come) {
        texture_.emplace(chart_.result().background);
    }
    if (!texture_) {
        return 0;
    }

    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float side = std::floor(ems(side_ems));
    const glm::vec2 corner = glm::floor(glm::vec2(display.x, display.y) - ems(0.7F)) - side;
    const Rect& area = chart_.result().drawing.page;
    begin_canvas("Plan", {corner, corner + side});
    if (ImGui::IsItemActive() && !is_walking) {
        const glm::vec2 share = glm::clamp(
            (glm::vec2(ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y) - corner) / side, 0.0F,
            1.0F);
        studio.travel.look_at(at_height(area.min + share * area.size(), height_of_floor(floor)));
    }
    tooltip(is_walking ? "North is up."
                       : "North is up. Click to look there, and press F to see it all again.");
    ImGui::GetWindowDrawList()->AddImage(texture_id(*texture_), to_imgui(corner),
                                         to_imgui(corner + side));
    draw_viewer(camera, corner + side *
                                     (area.nearest(wide_on_plan(studio.rig().place())) - area.min) /
                                     area.size());
    ImGui::End();
    return reach();
}

}  // namespace undercroft
