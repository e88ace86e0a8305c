#include "app/studio/panels/edit_panel.h"

#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/core/text.h"
#include "engine/scene/thumbnail.h"

namespace undercroft {
namespace {

constexpr int palette_columns = 4;
constexpr int palette_pixels = 96;

void draw_tool_picker(Tools& tools) {
    // In the order of `Tool`.
    constexpr std::array<std::pair<const char*, const char*>, 4> words{{
        {"Select", "Click anything to move, turn, swap, copy or delete it."},
        {"Place", "Choose a prop, and click to put it down."},
        {"Rooms", "Move, add, connect and pin the rooms of the plan."},
        {"Build", "Click to add a block, and right-click to take one away."},
    }};
    const std::vector<Tool> available = tools.available();
    std::vector<std::string> labels;
    std::vector<std::string> helps;
    std::size_t chosen = 0;
    for (const Tool tool : available) {
        chosen = tool == tools.in_hand() ? labels.size() : chosen;
        labels.emplace_back(words.at(static_cast<std::size_t>(tool)).first);
        helps.emplace_back(words.at(static_cast<std::size_t>(tool)).second);
    }
    if (button_strip("tool", labels, helps, chosen)) {
        tools.take(available[chosen]);
    }
}

}  // namespace

void EditPanel::draw(Workbench& bench) {
    draw_tool_picker(bench.tools);

    switch (bench.tools.in_hand()) {
        case Tool::select:
            draw_object_section(bench);
            break;
        case Tool::place:
            draw_palette(bench);
            break;
        case Tool::rooms:
            draw_room_section(bench);
            break;
        case Tool::build:
            draw_build_section(bench.tools.blocks);
            break;
    }
    draw_edit_list(bench);
}

void EditPanel::draw_palette(Workbench& bench) {
    const std::shared_ptr<const Kit>& kit = bench.studio.shown().kit;
    if (std::exchange(kit_, kit).lock() != kit) {
        thumbnails_.clear();
    }
    ImGui::SetNextItemWidth(shared_width(1));
    text_field("##search", search_, "Find a prop by name");

    ImGui::BeginChild("palette", {0, ems(15)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ems(0.2F), ems(0.2F)});
    const float side = shared_width(palette_columns);
    int count = 0;
    for (PieceIndex index = 0; index < kit->pieces.size(); ++index) {
        const Piece& piece = kit->pieces[index];
        // The modules before the lamp are bent to a plot, and have no shape of their own.
        const bool stands_alone = piece.module ? *piece.module >= Module::lamp
                                               : piece.role == Role::prop || is_wild(piece.role);
        if (!stands_alone || name_key(piece.name).find(name_key(search_)) == std::string::npos) {
            continue;
        }
        if (count++ % palette_columns != 0) {
            ImGui::SameLine();
        }
        ImGui::PushID(static_cast<int>(index));
        if (latch_button("##prop", piece.name == bench.tools.prop, side, label_for(piece.name),
                         side)) {
            bench.tools.prop = piece.name;
        }
        ImGui::PopID();
        if (ImGui::IsItemVisible()) {
            if (!thumbnails_.contains(index)) {
                thumbnails_.try_emplace(index, draw_thumbnail(piece.mesh(), palette_pixels));
            }
            ImGui::GetWindowDrawList()->AddImage(texture_id(thumbnails_.at(index)),
                                                 ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
        }
    }
    ImGui::PopStyleVar();
    if (count == 0) {
        dim_text("This kit has no such prop.");
    }
    ImGui::EndChild();
}

}  // namespace undercroft
