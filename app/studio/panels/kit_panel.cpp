#include "app/studio/panels/kit_panel.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/studio/panels/parameter_editor.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "app/studio/workspace/folder_listing.h"
#include "engine/core/parameter_table.h"
#include "engine/core/text.h"
#include "generators/levels/registry.h"

namespace undercroft {
namespace {

constexpr int thumbnail_columns = 4;
constexpr int thumbnail_pixels = 96;

std::string role_label(std::optional<Role> role) {
    return role ? label_for(name_of(*role)) : "Left out";
}

void draw_role(KitEditor& editor, std::size_t index, const KitEditor::Entry& entry) {
    std::vector<std::string> names;
    for (std::size_t role = 0; role <= role_count; ++role) {
        names.push_back(
            role_label(role < role_count ? std::optional(static_cast<Role>(role)) : std::nullopt));
    }
    std::size_t chosen = entry.role ? static_cast<std::size_t>(*entry.role) : role_count;
    row_label("Role", "What levels use it as.");
    if (drop_down("##role", names, chosen)) {
        editor.set_role(
            index, chosen < role_count ? std::optional(static_cast<Role>(chosen)) : std::nullopt);
    }
}

void draw_pose(KitEditor& editor, std::size_t index, KitEditor::Entry entry) {
    // What is part of a wall must go on running along it.
    const bool is_upright =
        entry.role == Role::wall || entry.role == Role::doorway || entry.role == Role::door;
    const float step = is_upright ? 180 : 90;
    const float first = std::fmod(entry.turn, step);
    std::vector<std::string> turns(is_upright ? 2 : 4);
    for (std::size_t i = 0; i < turns.size(); ++i) {
        turns[i] = fmt::format("{:g}", first + step * static_cast<float>(i));
    }
    const std::vector<std::string> helps(turns.size(),
                                         "Degrees. Turn it until the thumbnail shows its front.");
    auto chosen = static_cast<std::size_t>(entry.turn / step);
    row_label("Turn", helps.front());
    if (button_strip("##turn", turns, helps, chosen)) {
        editor.set_turn(index, first + step * static_cast<float>(chosen));
    }
    if (!entry.role) {
        return;
    }

    const std::string help = "Moves its art sideways, up and forward from its place, in metres.";
    row_label("Offset", help);
    if (ImGui::DragFloat3("##offset", &entry.offset.x, 0.01F, 0, 0, "%.2f")) {
        editor.set_offset(index, entry.offset);
    }
    tooltip(help);
    if (entry.scale && entry.role == Role::prop) {
        row_label("Scale", "Its size, against the rest of the kit.");
        if (slider("##scale", *entry.scale, 0.1F, 4, "%.2f",
                   ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp)) {
            editor.set_scale(index, *entry.scale);
        }
    }
    row_label("Tags",
              "Words by which dungeons choose it, such as cave, table or torch. Press Enter.");
    if (text_field("##tags", entry.tags, "None", ImGuiInputTextFlags_EnterReturnsTrue)) {
        editor.set_tags(index, entry.tags);
    }
    if (entry.weight) {
        row_label("Weight", "How often it is chosen among the pieces of its role.");
        if (slider("##weight", *entry.weight, 0.01F, 100, "%.2f",
                   ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp)) {
            editor.set_weight(index, *entry.weight);
        }
    }
}

void draw_rule(Studio& studio, KitEditor& editor, std::size_t index, const PropRule& rule) {
    heading("Placement rule");
    if (studio.draft().recipe.parameters["prop_rules"].kind() == Value::Kind::null) {
        dim_text("This generator places props by their tags. The rule is for Room.");
    }
    ImGui::PushID("rule");
    Value record = prop_rule_table().write(rule);
    for (const Parameter& parameter : prop_rule_table().parameters()) {
        const auto value =
            parameter.key != "piece"
                ? edit_parameter(parameter, record[parameter.key], *studio.draft().kit)
                : std::nullopt;
        if (value) {
            // The end of the range that was not moved gives way.
            record.set(parameter.key, *value);
            if (record["min"].number() > record["max"].number()) {
                record.erase(parameter.key == "min" ? "max" : "min");
            }
            studio.document.attempt([&] {
                editor.set_rule(index, prop_rule_table().read(Setting(record, "The rule")));
            });
        }
    }
    ImGui::PopID();
}

}  // namespace

void KitPanel::draw(Studio& studio, KitEditor& editor, Showing& showing) {
    draw_source(studio, editor, showing);
    if (editor.entries().empty()) {
        dim_text(
            "Drop a folder of OBJ, glTF or GLB models on the window, or type its path above. Their "
            "roles and scale are guessed, and can be corrected here.");
        return;
    }

    chosen_ = std::min(chosen_, editor.entries().size() - 1);
    ImGui::BeginChild("pieces", {0, std::max(ems(6), ImGui::GetContentRegionAvail().y * 0.46F)});
    draw_grid(editor);
    ImGui::EndChild();

    const KitEditor::Entry entry = editor.entries()[chosen_];
    heading(entry.name);
    draw_role(editor, chosen_, entry);
    draw_pose(editor, chosen_, entry);
    if (!entry.note.empty()) {
        dim_text(entry.note);
    }
    if (entry.rule) {
        draw_rule(studio, editor, chosen_, *entry.rule);
    }
}

void KitPanel::draw_source(Studio& studio, KitEditor& editor, Showing& showing) {
    const bool is_entered = path_field("##kit path", path_, "A folder of models, or a manifest");
    const std::string& own_kit = find_generator(studio.draft().recipe.generator).own_kit;
    const float width = shared_width(3);
    if (button("Open", width) || is_entered) {
        if (typed_path(path_).empty()) {
            showing.dialog = Showing::Dialog::open_kit;
        } else {
            studio.document.use_kit(typed_path(path_));
        }
    }
    tooltip("Use the kit at the path above, or with none, choose one.");

    ImGui::SameLine();
    if (button("Save", width)) {
        if (editor.entries().empty()) {
            studio.messages().tell("A built-in kit has nothing to save.");
        }
        editor.save(lower_case(typed_path(path_)).ends_with(".json") ? typed_path(path_) : "");
    }
    tooltip(
        "Write the manifest to the .json file above, or else to its own file or beside the models. "
        "No other file is replaced.");

    ImGui::SameLine();
    if (button("Built-in", width)) {
        studio.document.use_kit(own_kit);
    }
    tooltip("Go back to the built-in kit.");
    dim_text(studio.draft().kit->name + (editor.has_unsaved_changes() ? " (not saved)" : ""));
    tooltip(studio.draft().recipe.kit);
    if (editor.entries().empty()) {
        return;
    }
    if (button("Add new models", shared_width(2))) {
        editor.add_new_models();
    }
    tooltip("Guess for the models in the kit's folder that are not listed here.");
    ImGui::SameLine();
    ImGui::BeginDisabled(!editor.has_unsaved_changes());
    if (button("Revert", shared_width(1))) {
        editor.revert();
    }
    ImGui::EndDisabled();
    tooltip("Drop the corrections that are not saved.");
}

void KitPanel::draw_grid(KitEditor& editor) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ems(0.2F), ems(0.2F)});
    const float side = shared_width(thumbnail_columns);
    for (std::size_t i = 0; i < editor.entries().size(); ++i) {
        const KitEditor::Entry& entry = editor.entries()[i];
        if (i % thumbnail_columns != 0) {
            ImGui::SameLine();
        }
        ImGui::PushID(static_cast<int>(i));
        chosen_ = ImGui::Button("##piece", {side, side + ems(0.8F)}) ? i : chosen_;
        ImGui::PopID();
        tooltip(entry.name + "\n" + entry.note);
        if (!ImGui::IsItemVisible()) {
            continue;
        }

        Thumbnail& thumbnail = thumbnails_[i];
        if (const std::string key = editor.thumbnail_key(i); key != thumbnail.key) {
            thumbnail = {key,
                         std::make_unique<PictureTexture>(editor.thumbnail(i, thumbnail_pixels))};
        }
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const ImVec2 corner = ImGui::GetItemRectMin();
        const std::string role = role_label(entry.role);
        const ImU32 ink = IM_COL32(255, 255, 255, entry.role ? 255 : 110);
        list.AddImage(texture_id(*thumbnail.texture), corner, {corner.x + side, corner.y + side},
                      {0, 0}, {1, 1}, ink);
        list.AddText({corner.x + (side - ImGui::CalcTextSize(role.c_str()).x) / 2,
                      corner.y + side - ems(0.3F)},
                     ink, role.c_str());
        if (i == chosen_) {
            list.AddRect(corner, ImGui::GetItemRectMax(), accent_colour,
                         ImGui::GetStyle().FrameRounding, 0, 2.0F);
        }
    }
    ImGui::PopStyleVar();
}

}  // namespace undercroft
