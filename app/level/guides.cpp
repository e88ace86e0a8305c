#include "app/level/guides.h"

#include "generators/plan_marks.h"

namespace undercroft {
namespace {

/// The floors that are drawn, both ends included.
struct Floors {
    int first;
    int last;
};

/// From inside, a stair shows no more than the next floor. From outside, the wells above the first
/// floor are cut away with the roof.
Floors cut_floors(Frame& frame, int count) {
    const Camera& camera = frame.camera;
    const bool is_inside =
        camera.view == View::eye ||
        (!camera.orbits() && camera.position.y <= frame.roof_height && frame.look.floor == 0);
    Floors floors{0, count - 1};
    if (is_inside && count > 1 && camera.view == View::eye) {
        const auto own = static_cast<int>(-std::floor(camera.position.y / storey_height_m));
        floors = {own - 1, own + 1};
        frame.lowest = height_of_floor(floors.last);
        frame.highest = height_of_floor(floors.first - 1);
    } else if (!is_inside && frame.look.floor > 0 && count > 1) {
        const int floor = std::min(frame.look.floor, count) - 1;
        floors = {floor, floor};
        frame.ground_height = height_of_floor(floor);
        frame.lowest = height_of_floor(floor + 1 == count ? count : floor);
        frame.highest = frame.roof_height = height_of_floor(floor - 1);
    } else if (!is_inside) {
        frame.highest = frame.roof_height;
    }

    // A floor's paving has its middle just under the floor's height.
    constexpr float paving_m = 0.14F;
    frame.lowest -= paving_m;
    frame.highest -= floors.first > 0 ? paving_m : 0;
    return floors;
}

}  // namespace

const Timeline* Guides::timeline() {
    if (!timeline_ && level_->extent()) {
        level_->record(timeline_.emplace());
        timeline_->add_building_stages();
    }
    return timeline_ ? &*timeline_ : nullptr;
}

void Guides::apply(Frame& frame, const ChunkRange& loaded) {
    const Floors floors = cut_floors(frame, level_->floor_count());
    const glm::vec3 offset =
        ChunkCoord{}.offset_from(ChunkCoord::containing(frame.camera.position));
    const auto draw = [&](const std::vector<PlanMark>& marks) {
        // Marks do not hide one another by depth, so the deepest floor's go first.
        for (int floor = floors.last; floor >= floors.first; --floor) {
            const float brightness =
                frame.camera.view == View::eye
                    ? 1
                    : 1 / (1 + 0.7F * static_cast<float>(floor - floors.first));
            for (const PlanMark& mark : marks) {
                if (mark.floor == floor && loaded.contains(ChunkCoord::containing(mark.from))) {
                    frame.sketch.add_ribbon(
                        mark.from + offset, mark.to + offset, mark.width_m, mark.overhang_m,
                        {mark.ink.colour * brightness, mark.ink.hidden_opacity});
                }
            }
        }
    };

    const std::optional<ChunkRange> extent = level_->extent();
    if (!extent) {
        return;
    }
    if (frame.look.timeline < 1) {
        const Timeline::Moment moment = timeline()->moment_at(frame.look.timeline);
        frame.unbuilt = timeline()->unbuilt_at(moment);
        draw(timeline()->marks_at(moment));
    }
    if (frame.look.solution) {
        draw(main_path_ ? *main_path_
                        : main_path_.emplace(main_path_marks(level_->layout(*extent))));
    }
    if (frame.look.graph) {
        draw(room_graph_ ? *room_graph_
                         : room_graph_.emplace(room_graph_marks(level_->layout(*extent))));
    }
}

}  // namespace undercroft
