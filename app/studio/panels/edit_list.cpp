#include <fmt/core.h>

#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "app/studio/tools/edit_words.h"

namespace undercroft {
namespace {

void draw_faults(Workbench& bench) {
    if (bench.background_check.faults().empty()) {
        return;
    }
    heading(bench.background_check.verdict());
    Studio& studio = bench.studio;
    for (const Faults::Fault& fault : bench.background_check.faults()) {
        ImGui::PushID(&fault);
        if (button_if(true, "Show", ems(3.2F), "Look at that place.")) {
            if (const int floors = studio.shown().level->traits().floor_count; floors > 1) {
                studio.document.set_look("floor",
                                         std::clamp(floor_at(fault.position.y) + 1, 1, floors));
            }
            studio.travel.look_at(fault.position);
        }
        ImGui::SameLine();
        ImGui::PushStyleColor(ImGuiCol_Text,
                              bench.background_check.stops_play() ? error_colour : accent_colour);
        plain_text(fault.message);
        ImGui::PopStyleColor();
        ImGui::PopID();
    }
}

/// The latest first. Returns the one whose button was pressed.
std::optional<std::size_t> draw_rows(const Edits& edits, const std::vector<LostEdit>& lost) {
    std::optional<std::size_t> dropped;
    ImGuiListClipper visible;
    for (visible.Begin(static_cast<int>(edits.size())); visible.Step();) {
        for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
            const std::size_t index = edits.size() - 1 - row;
            const auto why = std::find_if(lost.begin(), lost.end(),
                                          [&](const LostEdit& it) { return it.index == index; });
            ImGui::PushID(row);
            dropped = button_if(true, "\u00D7", ImGui::GetFrameHeight(), "Drop this edit.")
                          ? index
                          : dropped;
            ImGui::PopID();
            ImGui::SameLine();
            if (why == lost.end()) {
                ImGui::TextUnformatted(describe(edits[index]).c_str());
            } else {
                ImGui::TextColored(ImColor(accent_colour), "Not applying: %s",
                                   describe(edits[index]).c_str());
                tooltip(why->cause + " It is kept, and applies again when it can.");
            }
        }
    }
    return dropped;
}

}  // namespace

void draw_edit_list(Workbench& bench) {
    draw_faults(bench);
    Studio& studio = bench.studio;
    const std::vector<LostEdit> lost = studio.shown().level->lost_edits();
    const Edits& edits = studio.shown().recipe.edits;
    heading(fmt::format("Edits ({})", edits.size()));

    const float width = shared_width(3);
    const bool undoes = button_if(studio.document.history().can_undo(), "Undo", width,
                                  "Take back the last change of any kind (Ctrl+Z).");
    ImGui::SameLine();
    const bool redoes =
        button_if(studio.document.history().can_redo(), "Redo", width, "Make it again (Ctrl+Y).");
    ImGui::SameLine();
    const bool clears =
        button_if(!edits.empty(), "Clear all", width, "Drop every edit. Undo brings them back.");
    const bool tidies =
        !lost.empty() &&
        button_if(true, fmt::format("Drop the {} not applying###tidy", lost.size()),
                  shared_width(1), "They are kept until you do, in case their level comes back.");
    const std::optional<std::size_t> dropped = draw_rows(edits, lost);

    if (undoes || redoes) {
        undoes ? studio.document.undo() : studio.document.redo();
    } else if (clears || tidies || dropped) {
        Edits kept;
        for (std::size_t index = 0; index < edits.size() && !clears; ++index) {
            const bool is_lost = std::any_of(lost.begin(), lost.end(),
                                             [&](const LostEdit& it) { return it.index == index; });
            if (index != dropped && !(tidies && is_lost)) {
                kept.push_back(edits[index]);
            }
        }
        studio.live.set_edits(std::move(kept));
    }
}

}  // namespace undercroft
