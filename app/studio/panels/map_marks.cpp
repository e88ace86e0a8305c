#include "app/studio/panels/map_marks.h"

#include <fmt/core.h>
#include <imgui.h>

#include "app/studio/panels/theme.h"

namespace undercroft {
namespace {

constexpr ImU32 mark_outline = IM_COL32(24, 26, 36, 255);
constexpr ImU32 paper = IM_COL32(250, 244, 228, 255);

/// A filled shape with an inked edge. Its corners go clockwise, and are in units of `size`.
void shape(glm::vec2 point, float size, std::initializer_list<glm::vec2> corners, ImU32 fill) {
    std::vector<ImVec2> points;
    for (const glm::vec2 corner : corners) {
        points.push_back(to_imgui(point + corner * size));
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddConvexPolyFilled(points.data(), static_cast<int>(points.size()), fill);
    list.AddPolyline(points.data(), static_cast<int>(points.size()), mark_outline,
                     ImDrawFlags_Closed, std::max(size * 0.18F, 1.0F));
}

void outlined_text(const std::string& text, glm::vec2 corner, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const GridPoint step : GridRect{{-1, -1}, {2, 2}}) {
        list.AddText(to_imgui(corner + glm::vec2(step)), IM_COL32(16, 20, 30, 130), text.c_str());
    }
    list.AddText(to_imgui(corner), colour, text.c_str());
}

}  // namespace

void mark_road(const MapView& view, const Road& road) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float width =
        std::max(ems(0.1F), static_cast<float>(2 * Road::half_width_m / view.metres_a_pixel));
    const auto at = [&](std::size_t point) {
        return to_imgui(view.on_screen(wide_on_plan(road.in_world(point))));
    };

    // Points that would fall on one another are passed over.
    const auto step = static_cast<std::size_t>(std::max(view.metres_a_pixel, 1.0));
    for (std::size_t i = 0; i + 1 < road.points.size(); i += step) {
        list.PathLineTo(at(i));
    }
    list.PathLineTo(at(road.points.size() - 1));
    list.PathStroke(IM_COL32(120, 78, 48, 255), 0, width);

    for (std::size_t i = 0; i < road.points.size(); ++i) {
        if (road.points[i].is_bridge) {
            list.AddLine(at(i), at(i + 1), mark_outline, width * 2.4F);
            list.AddLine(at(i), at(i + 1), paper, width * 1.2F);
        }
    }
}

void mark_site(glm::vec2 point, Site::Kind kind, float size) {
    switch (kind) {
        case Site::Kind::town:
        case Site::Kind::harbour:
            shape(point, size, {{-0.8F, 0}, {0.8F, 0}, {0.8F, 1}, {-0.8F, 1}}, paper);
            shape(point, size, {{-1.2F, 0}, {0, -1.15F}, {1.2F, 0}},
                  kind == Site::Kind::town ? IM_COL32(222, 92, 62, 255)
                                           : IM_COL32(70, 140, 220, 255));
            break;
        case Site::Kind::maze:
            shape(point, size, {{-0.85F, -0.85F}, {0.85F, -0.85F}, {0.85F, 0.85F}, {-0.85F, 0.85F}},
                  paper);
            shape(point, size, {{-0.4F, -0.4F}, {0.4F, -0.4F}, {0.4F, 0.4F}, {-0.4F, 0.4F}}, paper);
            break;
        case Site::Kind::ruin:
            shape(point, size, {{-0.85F, -1}, {-0.1F, -0.6F}, {-0.1F, 0.85F}, {-0.85F, 0.85F}},
                  paper);
            shape(point, size, {{-0.1F, 0.2F}, {0.85F, -0.15F}, {0.85F, 0.85F}, {-0.1F, 0.85F}},
                  paper);
            break;
        case Site::Kind::entrance:
            shape(point, size, {{-1, -0.75F}, {1, -0.75F}, {0, 1}}, IM_COL32(255, 170, 50, 255));
            break;
    }
}

void mark_bookmark(glm::vec2 point) {
    shape(point, ems(0.42F), {{0, -1}, {0.8F, 0}, {0, 1}, {-0.8F, 0}},
          IM_COL32(235, 110, 220, 255));
}

void mark_traveller(glm::vec2 point, float yaw) {
    const Heading heading = Heading::from_yaw(yaw);
    const auto at = [&](float aside, float ahead) { return heading.turn(glm::vec2(aside, ahead)); };
    ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(point), ems(0.75F),
                                                IM_COL32(255, 255, 255, 70));
    shape(point, ems(0.55F), {at(0, 1.2F), at(-0.7F, -0.7F), at(0.7F, -0.7F)}, IM_COL32_WHITE);
}

void mark_scale(const MapView& view) {
    const double most = view.metres_a_pixel * ems(9);
    const double decade = std::pow(10, std::floor(std::log10(most)));
    const double metres = decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
    const glm::vec2 left(view.screen.min.x + ems(0.9F), view.screen.max.y - ems(0.9F));
    const glm::vec2 right = left + glm::vec2(metres / view.metres_a_pixel, 0);
    ImGui::GetWindowDrawList()->AddLine(to_imgui(left), to_imgui(right), mark_outline, ems(0.32F));
    ImGui::GetWindowDrawList()->AddLine(to_imgui(left), to_imgui(right), paper, ems(0.14F));
    outlined_text(
        metres < 1000 ? fmt::format("{:.0f} m", metres) : fmt::format("{:.0f} km", metres / 1000),
        left - glm::vec2(0, ems(1.3F)), paper);
}

void LabelPlacer::write(const std::string& name, glm::vec2 point, bool is_town) {
    ImGui::PushFont(font(Typeface::strong));
    const ImVec2 size = ImGui::CalcTextSize(name.c_str(), nullptr, false);
    const glm::vec2 wanted = point + glm::vec2(-size.x / 2, ems(0.5F));
    const glm::vec2 corner = glm::floor(glm::max(
        glm::min(wanted, screen_.max - glm::vec2(size.x, size.y) - 2.0F), screen_.min + 2.0F));
    const Rect box{corner, corner + glm::vec2(size.x, size.y)};
    if (screen_.contains(point) &&
        std::none_of(taken_.begin(), taken_.end(),
                     [&](const Rect& other) { return box.meets(other); })) {
        taken_.push_back(box.grown(gap_));
        outlined_text(name, corner, is_town ? IM_COL32_WHITE : IM_COL32(255, 226, 160, 255));
    }
    ImGui::PopFont();
}

}  // namespace undercroft
