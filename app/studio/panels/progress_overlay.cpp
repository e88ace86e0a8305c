#include <fmt/core.h>
#include <imgui.h>

#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/core/text.h"

namespace undercroft {
namespace {

/// Quicker work is over before it could be read about.
constexpr double shown_after_s = 0.7;

bool is_long(const std::optional<ProgressMeter::Reading>& reading) {
    return reading && (reading->seconds > shown_after_s || reading->waiting > 0);
}

/// Returns whether Stop was pressed.
bool draw_reading(const ProgressMeter::Reading& reading) {
    ImGui::PushID(reading.title);
    plain_text(
        fmt::format("{}: {}, {:.0f} s{}", reading.title,
                    reading.is_stopping ? "stopping" : lower_case(reading.stage), reading.seconds,
                    reading.waiting > 0 ? fmt::format(" ({} more to come)", reading.waiting) : ""));
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, accent_colour);
    ImGui::ProgressBar(reading.share.value_or(0), {shared_width(1) - ems(4.5F), 0}, "");
    if (!reading.share) {  // A block that goes to and fro.
        const ImVec2 low = ImGui::GetItemRectMin();
        const ImVec2 high = ImGui::GetItemRectMax();
        const float x = glm::mix(low.x, high.x - ems(2),
                                 static_cast<float>(0.5 - 0.5 * std::cos(reading.seconds * 2)));
        ImGui::GetWindowDrawList()->AddRectFilled({x, low.y}, {x + ems(2), high.y}, accent_colour,
                                                  ImGui::GetStyle().FrameRounding);
    }
    ImGui::PopStyleColor();
    ImGui::SameLine();
    const bool is_pressed =
        button_if(!reading.is_stopping, "Stop", shared_width(1),
                  "Give it up, with any more that are to come. Nothing half done is kept.");
    ImGui::PopID();
    return is_pressed;
}

}  // namespace

void draw_progress_overlay(Workbench& bench, float left) {
    const std::optional<ProgressMeter::Reading> file = bench.exporter.status();
    const std::optional<ProgressMeter::Reading> level = bench.studio.live.building_status();

    // The command that waits for a kit must find the level as it left it.
    KitReader& reader = bench.studio.document.kit_reader();
    if (begin_dialog("Reading the kit",
                     reader.status() && !bench.workspace.is_asking() && !bench.workspace.has_quit(),
                     ems(20))) {
        if (draw_reading(reader.status().value())) {
            reader.stop();
        }
        ImGui::EndPopup();
    }

    // Once the user has quit, the window takes no more work, since nothing would offer to save it.
    if (begin_dialog("Finishing before it closes", bench.workspace.has_quit() && file, ems(20))) {
        if (draw_reading(file.value())) {
            bench.exporter.cancel();
        }
        ImGui::EndPopup();
    }
    if (bench.workspace.has_quit() || (!is_long(file) && !is_long(level))) {
        return;
    }

    // Below the statistics, which a narrow window has no room to set it beside.
    ImGui::SetNextWindowPos({(left + ImGui::GetIO().DisplaySize.x) / 2, ems(5.8F)},
                            ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({ems(17), 0});
    ImGui::Begin("Progress", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    if (is_long(level) && draw_reading(level.value())) {
        bench.studio.live.stop_building();
    }
    if (is_long(file) && draw_reading(file.value())) {
        bench.exporter.cancel();
    }
    ImGui::End();
}

}  // namespace undercroft
