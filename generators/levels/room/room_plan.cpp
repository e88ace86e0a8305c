#include "generators/levels/room/room_plan.h"

#include <map>

#include "generators/level/draw_image.h"

namespace undercroft {

Value RoomPlan::metrics(const CheckInput* built) const {
    const Chunks& counted = built != nullptr ? built->chunks : chunks;
    std::size_t lights = 0;
    for (const auto& [chunk, scene] : counted) {
        lights += scene->lights.size();
    }
    // `check` reports the same names for every indoor level.
    Value record = built != nullptr ? IndoorPlan::metrics(built) : Value::record();
    record.set("props", count_with_role(counted, *kit, Role::prop));
    record.set("lights", lights);
    return record;
}

Chart RoomPlan::chart(const ChartRequest& request) const {
    constexpr std::array<std::pair<Role, Colour>, 4> layers{{{Role::floor, {0xC4BCA8}},
                                                             {Role::prop, {0x8A5F3C}},
                                                             {Role::wall, ink::slate},
                                                             {Role::pillar, ink::slate}}};
    std::map<Role, std::vector<Polyline>> shapes;
    Rect covered;
    for (const auto& [chunk, scene] : chunks) {
        for (const Instance& instance : scene->instances) {
            const Piece& piece = kit->pieces[instance.piece];
            const OrientedBox box = instance.place(piece.bounds).moved(chunk.offset_from({}));
            const Quad corners = box.corners();
            shapes[piece.role].emplace_back(corners.begin(), corners.end());
            covered.include(on_plan(box.bounds()));
        }
    }
    Chart drawn{blank_image(glm::ivec2(request.side), chart_ground),
                {.page = square_round(covered.empty() ? Rect{{0, 0}, {1, 1}} : covered, 0.05F)}};
    for (const auto& [role, colour] : layers) {
        drawn.drawing.add(std::move(shapes[role]), ink::wash(colour));
    }
    return drawn;
}

}  // namespace undercroft
