#include <fmt/core.h>

#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "generators/indoor/cell_editing.h"
#include "generators/level/edit_fields.h"

namespace undercroft {
namespace {

void draw_pose(ObjectTool& objects, const Kit& kit) {
    const Instance instance = objects.selected().value().instance;
    const std::vector<PieceIndex> variants = objects.variants();
    std::vector<std::string> names;
    std::size_t chosen = 0;
    for (const PieceIndex variant : variants) {
        chosen = variant == instance.piece ? names.size() : chosen;
        names.push_back(label_for(kit.pieces[variant].name));
    }
    const glm::dvec3 before = objects.place();
    row_label("Variant", "Swap it for another piece of its kind (V).");
    if (drop_down("##variant", names, chosen)) {
        objects.swap_for(variants[chosen]);
    }

    const std::string where =
        "X, Y and Z in metres. Drag a number, or double-click it to type one.";
    glm::dvec3 place = before;
    row_label("Position", where);
    if (ImGui::DragScalarN("##position", ImGuiDataType_Double, &place.x, 3, 0.03F, nullptr, nullptr,
                           "%.2f", ImGuiSliderFlags_NoRoundToFormat) &&
        std::isfinite(glm::length(place))) {
        objects.move_by(place - before);
    }
    tooltip(where);

    // A module that is bent to its plot has no yaw of its own.
    const std::string way = "In degrees. [ and ] turn it by 15.";
    const float was = instance.bend ? yaw_towards(instance.bend.place({0, 1})) : instance.yaw;
    float yaw = was;
    row_label("Turn", way);
    if (ImGui::DragFloat("##turn", &yaw, 0.7F, 0, 0, "%.0f deg") && std::isfinite(yaw)) {
        objects.turn_by(yaw - was);
    }
    tooltip(way);

    static const std::vector<std::string> snaps{"Free", "0.5 m", "1 m", "4 m"};
    constexpr std::array<float, 4> snaps_m{0, 0.5F, 1, cell_size_m};
    const std::string steps = "The steps that dragging and the arrow keys move it by.";
    auto snap = static_cast<std::size_t>(std::find(snaps_m.begin(), snaps_m.end(), objects.snap_m) -
                                         snaps_m.begin());
    row_label("Snap", steps);
    if (button_strip("snap", snaps, std::vector(snaps.size(), steps), snap)) {
        objects.snap_m = snaps_m.at(snap);
    }
}

}  // namespace

void draw_object_section(Workbench& bench) {
    ObjectTool& objects = bench.tools.objects;
    if (!objects.selected()) {
        dim_text("Click a wall, a prop or anything else in the level.");
        return;
    }
    const Kit& kit = *bench.studio.shown().kit;
    const Object object = *objects.selected();
    const Piece& piece = kit.pieces[object.instance.piece];
    const glm::vec3 size = piece.bounds.size() * object.instance.scale;
    heading(label_for(piece.name));
    dim_text(fmt::format("{}{}, {:.1f} x {:.1f} x {:.1f} m, {} triangles\nId {}",
                         object.key.empty() ? "" : object.key + " ", name_of(piece.role), size.x,
                         size.y, size.z, piece.mesh().triangle_count(),
                         id_text(object.instance.id)));
    draw_pose(objects, kit);

    const float width = shared_width(3);
    if (button_if(true, "Duplicate", width, "Put a copy beside it (Ctrl+D).")) {
        objects.duplicate();
    }
    ImGui::SameLine();
    if (button_if(true, "Delete", width, "Take it away (Del).")) {
        objects.remove();
    }
    ImGui::SameLine();
    if (button_if(objects.is_edited(), "Restore", width, "Drop its edit.")) {
        objects.restore();
    }

    const bool has_rooms = bench.tools.rooms.plan() != nullptr;
    if (piece.role == Role::wall && bench.studio.shown().level->as<CellEditing>() != nullptr &&
        button_if(true, "Break through", shared_width(1),
                  "Knock it down, and dig out the rock behind it (X).")) {
        objects.break_selected();
    }
    if (has_rooms && button_if(true, "Edit its room", shared_width(1),
                               "Move, connect or pin the room that it is in. P pins it at once.")) {
        bench.tools.take(Tool::rooms);
    }
}

}  // namespace undercroft
