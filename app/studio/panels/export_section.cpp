#include <fmt/core.h>

#include <algorithm>

#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "generators/indoor/cell_editing.h"

namespace undercroft {
namespace {

void draw_flag(const std::string& label, const std::string& help, bool& flag) {
    row_label(label, help);
    ImGui::Checkbox(("##" + label).c_str(), &flag);
    tooltip(help);
}

void draw_options(ExportOptions& options, Studio& studio) {
    const EditedLevel& level = *studio.shown().level;
    if (options.format == ExportFormat::glb) {
        draw_flag(
            "Instancing",
            "One node for each mesh, by EXT_mesh_gpu_instancing. Not every program reads that.",
            options.has_instancing);
        draw_flag("Collision",
                  "Add merged collision meshes, named so that Godot makes them static bodies.",
                  options.has_collision);
    }
    if (options.format == ExportFormat::tabletop && level.as<CellEditing>() != nullptr) {
        draw_flag("Show secrets",
                  "Secret doors are doors, and keys and locks have their colours. Players would "
                  "see them.",
                  options.shows_secrets);
    }
    if (options.is_map()) {
        draw_flag("For players", "Secret doors are wall, and there are no keys, numbers or seed.",
                  options.is_for_players);
        draw_flag("Grid", "Squares of 5 ft, two to a cell.", options.has_grid);
    }
    if (options.is_map() && !options.is_for_players && level.traits().exit) {
        bool is_drawn = studio.draft().recipe.look.solution;
        draw_flag("Solution", "Draw the way from the start to the exit, here and in the picture.",
                  is_drawn);
        if (is_drawn != studio.draft().recipe.look.solution) {
            studio.document.set_look("solution", is_drawn);
        }
    }
    if (options.is_plan() && (level.traits().floor_count > 1 || level.as<Atlas>() != nullptr)) {
        options.floor = std::min(options.floor, level.traits().floor_count);
        const char* const usual = level.as<Atlas>() != nullptr ? "The land"
                                  : options.is_map()           ? "All"
                                                               : "The first";
        row_label("Floor", "Which floor it shows.");
        slider("##export floor", options.floor, 0, level.traits().floor_count,
               options.floor == 0 ? usual : "%d", ImGuiSliderFlags_NoInput);
    }
}

}  // namespace

void draw_export_section(Workbench& bench) {
    Studio& studio = bench.studio;
    Exporter& exporter = bench.exporter;

    // In the order of `ExportFormat`.
    static const std::vector<std::string> formats{
        "Layout (.json)", "Blender, Godot (.glb)", "Model (.obj)",   "Map (.svg)",
        "Map (.png)",     "Tabletop (.dd2vtt)",    "Heights (.r16)", "Heights (.png)"};
    static_assert(export_extensions.size() == 8);
    const EditedLevel& level = *studio.shown().level;
    heading("Export");
    auto format = static_cast<std::size_t>(exporter.options.format);
    row_label("Format",
              "GLB is for Blender, Godot, Unity and three.js, and .dd2vtt for Foundry and other "
              "tabletops.");
    drop_down("##format", formats, format);
    exporter.options.format = static_cast<ExportFormat>(format);
    draw_options(exporter.options, studio);

    if (level.extent()) {
        draw_flag("Only a part", "Export a square round what the camera looks at.",
                  exporter.is_part);
    }
    if (!level.extent() || exporter.is_part) {
        const ChunkRange region = exporter.region();
        const glm::dvec3 first = region.first.corner();
        const glm::dvec3 last = region.last.corner() + double{chunk_size_m};
        row_label("Region", "The side of a square round the camera.");
        slider("##region", exporter.region_chunks, 1, 32,
               fmt::format("{:.0f} m", last.x - first.x).c_str(), ImGuiSliderFlags_NoInput);
        tooltip(
            fmt::format("--region {:.0f},{:.0f},{:.0f},{:.0f}", first.x, first.z, last.x, last.z));
    }

    if (button_if(true, "Export", shared_width(2), "Write a new file in the working folder.")) {
        exporter.start({});
    }
    ImGui::SameLine();
    if (button_if(true, "Export to...", shared_width(1),
                  "Choose a folder and a name. No file is replaced.")) {
        bench.showing.dialog = Showing::Dialog::export_to;
    }
}

}  // namespace undercroft
