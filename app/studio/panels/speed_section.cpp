#include <fmt/core.h>

#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {
namespace {

constexpr std::array<ImU32, pass_names.size()> pass_colours{
    IM_COL32(128, 116, 214, 255), IM_COL32(138, 150, 170, 255), IM_COL32(232, 162, 72, 255),
    IM_COL32(112, 184, 96, 255),  IM_COL32(84, 160, 222, 255),  IM_COL32(240, 220, 120, 255),
    IM_COL32(214, 112, 150, 255)};

/// A bar for each frame, with its passes stacked.
void draw_graph(const std::deque<PassTimes>& frames, float PassTime::*time, const char* name) {
    float longest_ms = 1;
    for (const PassTimes& frame : frames) {
        float total = 0;
        for (const PassTime& pass : frame) {
            total += pass.*time;
        }
        longest_ms = std::max(longest_ms, total);
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const glm::vec2 size(shared_width(1), ems(2.6F));
    ImGui::Dummy(to_imgui(size));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, ImGui::GetItemRectMax(), ImGui::GetColorU32(ImGuiCol_FrameBg));

    const float width = size.x / Viewport::frames_timed;
    const float height_a_ms = (size.y - ems(1)) / longest_ms;
    float x = corner.x + size.x - width * static_cast<float>(frames.size());
    for (const PassTimes& frame : frames) {
        float y = corner.y + size.y;
        for (std::size_t pass = 0; pass < frame.size(); ++pass) {
            const float foot = std::exchange(y, y - frame.at(pass).*time * height_a_ms);
            list.AddRectFilled({x, y}, {x + width - 1, foot}, pass_colours.at(pass));
        }
        x += width;
    }
    list.AddText({corner.x + ems(0.3F), corner.y}, ImGui::GetColorU32(ImGuiCol_TextDisabled),
                 fmt::format("{}, up to {:.1f} ms", name, longest_ms).c_str());
}

void draw_times(const std::deque<PassTimes>& frames) {
    draw_graph(frames, &PassTime::cpu_ms, "CPU");
    draw_graph(frames, &PassTime::gpu_ms, "GPU");
    for (std::size_t pass = 0; pass < pass_names.size() && !frames.empty(); ++pass) {
        if (const auto [cpu_ms, gpu_ms] = frames.back().at(pass); cpu_ms + gpu_ms >= 0.01F) {
            ImGui::TextColored(ImColor(pass_colours.at(pass)), "%s", pass_names.at(pass));
            ImGui::SameLine(label_width());
            ImGui::TextDisabled("CPU %.2f, GPU %.2f", cpu_ms, gpu_ms);
        }
    }
}

}  // namespace

void draw_speed_section(Viewport& viewport) {
    DrawMethod& method = viewport.method;
    heading("Speed");
    ImGui::Checkbox("Instancing", &method.is_instanced);
    tooltip("Turn it off to draw each object with its own calls, and see what instancing buys.");
    ImGui::SameLine();
    ImGui::Checkbox("Culling", &method.culls_hidden);
    tooltip("Leave out what lies behind walls and hills.");
    ImGui::SameLine();
    ImGui::Checkbox("Times", &method.is_timed);
    tooltip("Time each pass of the latest frames, in milliseconds.");
    if (method.is_timed) {
        draw_times(viewport.pass_times());
    }
}

}  // namespace undercroft
