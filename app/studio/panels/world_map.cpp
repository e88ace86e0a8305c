#include "app/studio/panels/world_map.h"

#include <fmt/core.h>
#include <imgui.h>

#include "app/studio/panels/map_marks.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {
namespace {

constexpr double minimap_m = 700;
constexpr double minimap_below_m = 220;
constexpr double finest_m = 0.75;
constexpr double coarsest_m = 100;
constexpr double wheel_factor = 1.35;

bool is_clicked_in_place() {
    const ImGuiIO& io = ImGui::GetIO();
    return ImGui::IsItemDeactivated() && ImGui::IsItemHovered() &&
           io.MouseDragMaxDistanceSqr[0] < io.MouseDragThreshold * io.MouseDragThreshold;
}

/// Along the top: what the marks mean, and what the mouse does.
void draw_legend(const Rect& screen) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(screen.min), {screen.max.x, screen.min.y + ems(1.9F)},
                       IM_COL32(18, 22, 32, 225));
    glm::vec2 pen = screen.min + glm::vec2(ems(1.1F), ems(0.95F));
    const auto write = [&](const std::string& text, ImGuiCol colour) {
        list.AddText({pen.x, pen.y - ImGui::GetFontSize() / 2}, ImGui::GetColorU32(colour),
                     text.c_str());
        pen.x += ImGui::CalcTextSize(text.c_str()).x + ems(1.4F);
    };
    for (std::size_t kind = 0; kind < Site::kind_names.size(); ++kind) {
        mark_site(pen, static_cast<Site::Kind>(kind), ems(0.4F));
        pen.x += ems(0.75F);
        write(label_for(Site::kind_names.at(kind)), ImGuiCol_Text);
    }
    mark_bookmark(pen);
    pen.x += ems(0.75F);
    write("Bookmark", ImGuiCol_Text);
    for (const char* const hint : {"Click travels, drag pans, wheel zooms, M closes",
                                   "Click travels, M closes", "M closes"}) {
        if (pen.x + ImGui::CalcTextSize(hint).x < screen.max.x) {
            write(hint, ImGuiCol_TextDisabled);
            break;
        }
    }
}

}  // namespace

void WorldMap::draw(Studio& studio, Showing& showing, float left, bool shows_minimap) {
    using Cover = Showing::Cover;
    const bool is_world = studio.travel.atlas() != nullptr;
    is_shown_ = is_world &&
                (showing.cover == Cover::map || (showing.cover == Cover::nothing && shows_minimap));
    if (showing.cover == Cover::map && (!is_world || draw_large(studio, left))) {
        showing.cover = Cover::nothing;
    } else if (showing.cover != Cover::map) {
        is_centred_ = false;
        if (is_shown_ && draw_minimap(studio)) {
            showing.cover = Cover::map;
        }
    }
}

bool WorldMap::draw_minimap(Studio& studio) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float side = std::floor(ems(minimap_ems));
    const glm::vec2 corner = glm::floor(glm::vec2(display.x, display.y) - ems(0.7F));
    const glm::dvec3 place = studio.rig().place();
    const bool is_below = place.y < underground_m;
    const MapView view{{corner - side, corner},
                       wide_on_plan(place),
                       (is_below ? minimap_below_m : minimap_m) / side,
                       is_below};

    begin_canvas("Minimap", view.screen);
    const bool is_clicked = is_clicked_in_place();
    tooltip("North is up. Click for the world map (M).");
    painter_.paint(studio, view, std::nullopt);
    ImGui::GetWindowDrawList()->AddRect(to_imgui(view.screen.min), to_imgui(view.screen.max),
                                        IM_COL32(18, 22, 32, 255), 0, 0, ems(0.25F));
    ImGui::End();
    return is_clicked;
}

bool WorldMap::draw_large(Studio& studio, float left) {
    const ImGuiIO& io = ImGui::GetIO();
    large_.screen = {{left, 0}, {io.DisplaySize.x, io.DisplaySize.y}};
    if (!std::exchange(is_centred_, true)) {
        large_.centre = wide_on_plan(studio.rig().place());
    }

    begin_canvas("World map", large_.screen);
    const glm::vec2 pointer(io.MousePos.x, io.MousePos.y);
    const bool is_hovered = ImGui::IsItemHovered();
    steer(pointer);
    const MapPainter::Hit hit =
        painter_.paint(studio, large_, is_hovered ? std::optional(pointer) : std::nullopt);
    mark_scale(large_);
    draw_legend(large_.screen);

    const glm::dvec2 place = large_.in_world(pointer);
    tooltip(hit.site       ? "Go to " + hit.site->name
            : hit.bookmark ? "Go to " + hit.bookmark->name
                           : fmt::format("{:.0f}, {:.0f}", place.x, place.y));
    const bool is_clicked = is_clicked_in_place();
    if (is_clicked) {
        if (hit.site) {
            studio.travel.go_to(*hit.site);
        } else if (hit.bookmark) {
            studio.travel.go_to(*hit.bookmark);
        } else {
            studio.travel.go_to(place);
        }
    }
    ImGui::End();
    return is_clicked;
}

/// The place under the pointer stays under it.
void WorldMap::steer(glm::vec2 pointer) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        large_.centre -= glm::dvec2(io.MouseDelta.x, io.MouseDelta.y) * large_.metres_a_pixel;
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        const glm::dvec2 held = large_.in_world(pointer);
        large_.metres_a_pixel = std::clamp(
            large_.metres_a_pixel * std::pow(wheel_factor, -io.MouseWheel), finest_m, coarsest_m);
        large_.centre += held - large_.in_world(pointer);
    }
    large_.centre = glm::clamp(large_.centre, -world_limit_m, world_limit_m);
}

}  // namespace undercroft
