// These are drawn flat over the picture, so that moving the pointer costs no frame of the level.

#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "engine/platform/window.h"
#include "generators/settlement/plot.h"

namespace undercroft {
namespace {

constexpr ImU32 shadow_ink = IM_COL32(10, 13, 20, 200);
constexpr ImU32 pin_ink = IM_COL32(111, 227, 232, 255);

class Pen {
public:
    /// Marks are cut off at the side panel, which has no ground of its own to cover them.
    Pen(const Camera& camera, float left) : camera_(camera), left_(left) {
        list_.PushClipRect({left, 0}, ImGui::GetIO().DisplaySize);
    }
    ~Pen() { list_.PopClipRect(); }
    Pen(const Pen&) = delete;
    Pen& operator=(const Pen&) = delete;

    [[nodiscard]] std::optional<ImVec2> on_screen(glm::dvec3 point) const {
        const ImVec2 window = ImGui::GetIO().DisplaySize;
        const std::optional<glm::vec2> place = camera_.project(point);
        return place ? std::optional(ImVec2((left_ + window.x + place->x * window.y) / 2,
                                            (1 - place->y) * window.y / 2))
                     : std::nullopt;
    }

    /// What is behind the camera is cut off.
    void line(glm::dvec3 from, glm::dvec3 to, ImU32 ink) const {
        constexpr double near_m = 0.1;
        const auto depth = [&](glm::dvec3 it) {
            return glm::dot(it - camera_.position, glm::dvec3(camera_.forward())) - near_m;
        };
        if (!camera_.is_orthographic() && (depth(from) < 0) != (depth(to) < 0)) {
            (depth(from) < 0 ? from : to) =
                glm::mix(from, to, depth(from) / (depth(from) - depth(to)));
        }
        if (const auto a = on_screen(from), b = on_screen(to); a && b) {
            list_.AddLine(*a, *b, IM_COL32(10, 13, 20, 110), ems(0.24F));
            list_.AddLine(*a, *b, ink, ems(0.14F));
        }
    }

    void prism(std::span<const glm::dvec3> foot, float height, ImU32 ink, ImU32 fill = 0) const {
        const glm::dvec3 up(0, height, 0);
        for (std::size_t i = 0; i < foot.size(); ++i) {
            const glm::dvec3 next = foot[(i + 1) % foot.size()];
            const std::array corners{on_screen(foot[i]), on_screen(next), on_screen(next + up),
                                     on_screen(foot[i] + up)};
            if (fill != 0 && corners[0] && corners[1] && corners[2] && corners[3]) {
                list_.AddQuadFilled(*corners[0], *corners[1], *corners[2], *corners[3], fill);
            }
            line(foot[i], next, ink);
            if (height > 0) {
                line(foot[i] + up, next + up, ink);
            }
            if (height > 0 && foot.size() == 4) {
                line(foot[i], foot[i] + up, ink);
            }
        }
    }

    void cells(const GridRect& bounds, int floor, ImU32 ink) const {
        const auto at = [&](int column, int row) {
            return glm::dvec3(column * cell_size_m, height_of_floor(floor), row * cell_size_m);
        };
        prism(std::array{at(bounds.min.x, bounds.min.y), at(bounds.max.x, bounds.min.y),
                         at(bounds.max.x, bounds.max.y), at(bounds.min.x, bounds.max.y)},
              0, ink);
    }

    /// A dot, with some words over it or under it.
    void tag(glm::dvec3 point, const std::string& text, ImU32 ink, bool is_under = false) const {
        const std::optional<ImVec2> place = on_screen(point);
        if (!place) {
            return;
        }
        const ImVec2 size = ImGui::CalcTextSize(text.c_str());
        const ImVec2 corner(std::floor(place->x - size.x / 2),
                            std::floor(place->y + ems(is_under ? 0.6F : -1.7F)));
        list_.AddCircleFilled(*place, ems(0.32F), shadow_ink);
        list_.AddCircleFilled(*place, ems(0.22F), ink);
        list_.AddRectFilled({corner.x - ems(0.3F), corner.y},
                            {corner.x + size.x + ems(0.3F), corner.y + size.y + ems(0.1F)},
                            shadow_ink, ems(0.25F));
        list_.AddText(corner, ink, text.c_str());
    }

private:
    const Camera& camera_;
    float left_;
    ImDrawList& list_ = *ImGui::GetBackgroundDrawList();
};

void mark_blocks(const BlockTool& blocks, const Pen& pen) {
    if (const std::optional<Aim::Block>& block = blocks.aim().remove) {
        pen.prism(block->outline, block->height, IM_COL32(255, 120, 110, 170));
    }
    if (const std::optional<Aim::Block>& block = blocks.aim().add) {
        pen.prism(block->outline, block->height, IM_COL32_WHITE,
                  packed(block->storey > 0 ? blocks.paint : pastels[0], 0.5F));
    }
}

void mark_object(const Object& object, const Kit& kit, const Pen& pen) {
    const OrientedBox box = object.instance.place(kit.pieces[object.instance.piece].bounds);
    std::vector<glm::dvec3> foot;
    for (const glm::vec2 corner : box.corners()) {
        foot.push_back(object.chunk.corner() + glm::dvec3(at_height(corner, box.bottom)));
    }
    pen.prism(foot, box.top - box.bottom, accent_colour);
}

void mark_room_in_hand(const RoomTool& rooms, const Pen& pen) {
    const Room* const selected = rooms.selected();
    const std::optional<GridRect> outline = rooms.outline();
    pen.cells(rooms.plan()->area().grown(-1), rooms.floor(), IM_COL32(190, 200, 220, 170));
    if (const Room* const hovered = rooms.hovered();
        hovered != nullptr && hovered != selected && !outline) {
        pen.cells(hovered->bounds, hovered->floor, IM_COL32_WHITE);
    }
    if (selected != nullptr && selected->floor == rooms.floor()) {
        pen.cells(selected->bounds, selected->floor, accent_colour);
        for (const Room* const other : rooms.neighbours()) {
            pen.line(selected->middle(), other->middle(), IM_COL32(255, 225, 180, 210));
        }
    }
    if (outline) {
        pen.cells(*outline, rooms.floor(), IM_COL32_WHITE);
        pen.tag(Room{.floor = rooms.floor(), .bounds = *outline}.middle(),
                std::to_string(outline->size().x) + " x " + std::to_string(outline->size().y),
                IM_COL32_WHITE);
    }

    if (const GridPoint side = rooms.side_pointed_at();
        side != GridPoint(0) && rooms.intent == RoomTool::Intent::select) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
}

void mark_plan(const IndoorPlan& plan, int only_floor, const Pen& pen) {
    const auto is_shown = [&](int floor) {
        return only_floor == 0 || plan.floor_count() == 1 || floor + 1 == only_floor;
    };
    for (const Room& room : plan.rooms) {
        if (room.is_pinned() && is_shown(room.floor)) {
            pen.tag(room.middle(), "Pinned", pin_ink,
                    /*is_under=*/true);  // A fault may be over it.
        }
    }
    for (const Marker& marker : plan.markers) {
        if (marker.kind == Marker::Kind::spawn && is_shown(marker.place.floor)) {
            pen.tag(marker.place.middle(), marker.name, IM_COL32(150, 235, 150, 255));
        }
    }
}

}  // namespace

void draw_picture_marks(Workbench& bench, float left) {
    const Camera& camera = bench.studio.rig().camera();
    const Tools& tools = bench.tools;
    const Pen pen(camera, left);
    mark_blocks(tools.blocks, pen);
    if (const std::optional<Object>& object = tools.objects.selected()) {
        mark_object(*object, *bench.studio.shown().kit, pen);
    }
    if (tools.rooms.plan() != nullptr && tools.in_hand() == Tool::rooms &&
        camera.view != View::eye) {
        mark_room_in_hand(tools.rooms, pen);
    }
    if (bench.window.pointer_is_captured() && bench.showing.panel) {
        if (const std::optional<ImVec2> middle =
                pen.on_screen(camera.position + glm::dvec3(camera.forward()))) {
            ImGui::GetBackgroundDrawList()->AddCircleFilled(*middle, ems(0.12F),
                                                            IM_COL32(255, 255, 255, 190));
        }
    }
    if (camera.view == View::eye || !bench.showing.panel) {
        return;
    }
    if (tools.rooms.plan() != nullptr) {
        mark_plan(*tools.rooms.plan(), bench.studio.shown().recipe.look.floor, pen);
    }
    for (const Faults::Fault& fault : bench.background_check.faults()) {
        pen.tag(fault.position, "!",
                bench.background_check.stops_play() ? error_colour : accent_colour);
    }
}

}  // namespace undercroft
