#include <fmt/core.h>
#include <imgui.h>

#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {
namespace {

/// A text field with a button after it. Either of them submits it.
bool field_with_button(const char* label, std::string& text, const std::string& hint,
                       const char* help) {
    ImGui::PushID(label);
    ImGui::SetNextItemWidth(shared_width(1) * 0.64F);
    const bool is_entered =
        text_field("##text", text, hint.c_str(), ImGuiInputTextFlags_EnterReturnsTrue);
    tooltip(help);
    ImGui::SameLine();
    const bool is_pressed = button(label, shared_width(1));
    tooltip(help);
    ImGui::PopID();
    return is_entered || is_pressed;
}

void draw_bookmarks(Studio& studio) {
    const std::vector<Bookmark> bookmarks = studio.shown().recipe.bookmarks;
    for (std::size_t i = 0; i < bookmarks.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::SmallButton("x")) {
            studio.travel.remove_bookmark(i);
        }
        tooltip("Remove this bookmark.");
        ImGui::SameLine();
        const float left = ImGui::GetCursorPosX();
        if (ImGui::Selectable("##go")) {
            studio.travel.go_to(bookmarks[i]);
        }
        tooltip(fmt::format("Go to {:.0f}, {:.0f}.", bookmarks[i].feet.x, bookmarks[i].feet.z));
        ImGui::SameLine(left);
        ImGui::TextUnformatted(bookmarks[i].name.c_str());
        ImGui::PopID();
    }
}

}  // namespace

void draw_travel_section(Studio& studio, Showing& showing, TravelFields& fields) {
    if (studio.travel.atlas() == nullptr) {
        return;
    }

    heading("Travel");
    if (button(showing.cover == Showing::Cover::map ? "Close map###map" : "Map###map",
               shared_width(2))) {
        showing.toggle(Showing::Cover::map);
    }
    tooltip("Open the world map, and click on it to travel (M).");
    ImGui::SameLine();
    if (button(studio.rig().is_touring() ? "Stop tour###tour" : "Tour###tour", shared_width(1))) {
        showing.cover = Showing::Cover::nothing;
        studio.travel.toggle_tour();
    }
    tooltip(
        "Walk by autopilot: to a town, down an entrance, up another, and on (T). Shift hurries "
        "it.");

    const glm::i64vec3 place(glm::round(studio.rig().place()));
    if (field_with_button(
            "Go to", fields.coordinates, fmt::format("{}, {}, {}", place.x, place.y, place.z),
            "This is where you are. Type X, Z in metres, or X, Y, Z. The depths are at Y = -16.")) {
        if (studio.travel.go_to_coordinates(fields.coordinates)) {
            showing.cover = Showing::Cover::nothing;
            fields.coordinates.clear();
        }
    }
    if (field_with_button("Bookmark", fields.name, "a name, if you like",
                          "Keep this place in the recipe (B).") &&
        studio.travel.add_bookmark(fields.name)) {
        fields.name.clear();
    }
    draw_bookmarks(studio);
}

}  // namespace undercroft
