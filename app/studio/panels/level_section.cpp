#include "app/studio/panels/parameter_editor.h"
#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/core/text.h"
#include "generators/levels/registry.h"

namespace undercroft {
namespace {

void draw_generator_picker(Studio& studio) {
    std::vector<std::string> labels;
    std::vector<std::string> summaries;
    std::size_t chosen = 0;
    for (const Generator& generator : generators()) {
        chosen = generator.name == studio.draft().recipe.generator ? labels.size() : chosen;
        labels.push_back(label_for(generator.name));
        summaries.push_back(generator.summary);
    }

    // In rows. A choice that is past a row's end lights none of its buttons.
    constexpr std::size_t row_length = 4;
    for (std::size_t first = 0; first < labels.size(); first += row_length) {
        const std::size_t count = std::min(row_length, labels.size() - first);
        std::size_t in_row = chosen - first;
        if (button_strip(labels[first].c_str(), std::span(labels).subspan(first, count),
                         std::span(summaries).subspan(first, count), in_row)) {
            studio.document.set_generator(generators()[first + in_row].name);
        }
    }
}

/// A button with five pips.
bool dice_button() {
    const float side = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool pressed = ImGui::Button("##dice", {side, side});
    for (const glm::vec2 pip :
         {glm::vec2(0.28F, 0.28F), {0.72F, 0.28F}, {0.5F, 0.5F}, {0.28F, 0.72F}, {0.72F, 0.72F}}) {
        ImGui::GetWindowDrawList()->AddCircleFilled(
            {corner.x + pip.x * side, corner.y + pip.y * side}, side * 0.09F, accent_colour, 10);
    }
    return pressed;
}

void draw_seed(Studio& studio) {
    const std::string help = "The same seed and settings always give the same level.";
    std::string seed = studio.draft().recipe.seed;

    const std::uint64_t bits = Seed::from_text(seed).bits();
    const bool is_on_slider = bits <= max_slider_seed;
    int number = is_on_slider ? static_cast<int>(bits) : 0;
    row_label("Seed", help);
    if (slider("##seed", number, 0, max_slider_seed, is_on_slider ? "%d" : "typed below",
               ImGuiSliderFlags_NoInput)) {
        studio.document.set_seed(std::to_string(number));
    }
    tooltip(help);

    row_label("", help);
    ImGui::SetNextItemWidth(shared_width(1) - ImGui::GetFrameHeight() -
                            ImGui::GetStyle().ItemSpacing.x);
    if (text_field("##seed text", seed, "a number or any text",
                   ImGuiInputTextFlags_AutoSelectAll) &&
        !trim(seed).empty()) {
        studio.document.set_seed(seed);
    }
    tooltip("Type any 64-bit number, or any text.");
    ImGui::SameLine();
    if (dice_button()) {
        studio.document.set_seed(random_seed());
    }
    tooltip("Roll a random seed (R).");
}

void draw_galleries(Showing& showing) {
    using Cover = Showing::Cover;
    const float width = shared_width(2);
    if (latch_button("Presets...", showing.cover == Cover::presets, width,
                     "Start from a finished level (F2).")) {
        showing.toggle(Cover::presets);
    }
    ImGui::SameLine();
    if (latch_button("Browse seeds...", showing.cover == Cover::seeds, width,
                     "Compare the plans of many seeds, and filter them (F3).")) {
        showing.toggle(Cover::seeds);
    }
}

void draw_rerolls(Studio& studio) {
    row_label("Reroll", "Draw one part of the level again. Pinned rooms stay as they are.");
    const float width = shared_width(3);
    if (button_if(true, "Layout", width, "Another seed, planned round the pinned rooms (R).")) {
        studio.document.set_seed(random_seed());
    }
    ImGui::SameLine();
    if (button_if(studio.document.can_reroll("wall_reroll"), "Walls", width,
                  "Other variants of the walls. Nothing moves.")) {
        studio.document.reroll("wall_reroll");
    }
    ImGui::SameLine();
    if (button_if(studio.document.can_reroll("prop_reroll"), "Props", width,
                  "Other props and plants, in the same plan.")) {
        studio.document.reroll("prop_reroll");
    }
}

/// Those of a group are folded away under its name.
void draw_parameters(Studio& studio) {
    const Blueprint& draft = studio.draft();
    std::string group;
    bool is_open = true;
    for (const Parameter& parameter : find_generator(draft.recipe.generator).parameters) {
        if (parameter.group != group) {
            group = parameter.group;
            is_open = ImGui::TreeNodeEx(
                label_for(group).c_str(),
                ImGuiTreeNodeFlags_SpanAvailWidth | ImGuiTreeNodeFlags_NoTreePushOnOpen);
        }
        if (!is_open || parameter.key.ends_with("_reroll")) {
            continue;
        }
        if (const auto edit =
                edit_parameter(parameter, draft.recipe.parameters[parameter.key], *draft.kit)) {
            studio.document.set_parameter(parameter.key, *edit);
        }
    }
}

void draw_rebuilding(Studio& studio) {
    bool is_live = studio.live.is_live();
    if (ImGui::Checkbox("Live", &is_live)) {
        studio.live.set_live(is_live);
    }
    tooltip("Rebuild at every change. Turn it off for very large levels, and press Regenerate.");

    ImGui::SameLine(label_width());
    const bool is_due = !is_live && studio.live.is_behind();
    if (latch_button("Regenerate", is_due, shared_width(1) * 0.6F,
                     "Build the level from the settings above.")) {
        studio.live.regenerate();
    }

    ImGui::SameLine();
    if (button("Reset", shared_width(1))) {
        studio.document.reset_parameters();
    }
    tooltip("Put every parameter and prop rule back to its default.");
}

}  // namespace

void draw_level_section(Workbench& bench) {
    Studio& studio = bench.studio;
    draw_galleries(bench.showing);
    draw_generator_picker(studio);
    ImGui::Spacing();
    draw_seed(studio);
    draw_rerolls(studio);
    if (bench.tools.in_hand() == Tool::build) {
        draw_build_section(bench.tools.blocks);
    }

    draw_parameters(studio);
    draw_rebuilding(studio);
}

}  // namespace undercroft
