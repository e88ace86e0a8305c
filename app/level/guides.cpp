#include "app/level/guides.h"

#include "generators/plan_marks.h"
#include "generators/townscape/grid_overlay.h"

namespace undercroft {
namespace {

/// A draft is built while the window waits, so a large level gets few of them.
constexpr std::int64_t most_drafts_a_stage = 24;
constexpr std::int64_t chunks_drafted_a_stage = 6000;

/// The floors that are drawn, both ends included.
struct Floors {
    int first;
    int last;
};

/// From inside, a stair shows no more than the next floor. From outside, the wells above the first
/// floor are cut away with the roof.
Floors cut_floors(Frame& frame, int count) {
    const Camera& camera = frame.camera;
    const bool is_inside = frame.outside() == 0 && frame.look.floor == 0;
    Floors floors{0, count - 1};
    if (count > 1 && camera.view == View::eye) {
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
    } else if (!is_inside && camera.view != View::eye) {
        frame.highest = frame.roof_height;
    }

    frame.base_height = height_of_floor(camera.view == View::eye ? count - 1 : floors.last);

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

const Chunks* Guides::draft(float position) {
    const Timeline* const stages = position < 1 ? timeline() : nullptr;
    Timeline::Moment moment = stages != nullptr ? stages->moment_at(position) : Timeline::Moment{};
    if (stages == nullptr || !stages->stages()[moment.stage].draft) {
        draft_.reset();
        return nullptr;
    }
    const ChunkRange extent = level_->extent().value();
    const auto drafts = static_cast<float>(std::clamp<std::int64_t>(
        chunks_drafted_a_stage / (extent.width() * extent.depth()), 1, most_drafts_a_stage));
    moment.progress = std::round(moment.progress * drafts) / drafts;
    if (!draft_ || draft_->moment != moment) {
        draft_ = {moment, stages->stages()[moment.stage].draft(moment.progress)};
    }
    return &draft_->chunks;
}

void Guides::apply(Frame& frame, const ChunkRange& loaded) {
    const Floors floors =
        level_->has_roof() ? cut_floors(frame, level_->floor_count()) : Floors{0, 0};
    const glm::vec3 offset =
        ChunkCoord{}.offset_from(ChunkCoord::containing(frame.camera.position));
    const bool is_walking = frame.camera.view == View::eye;
    const auto draw = [&](const std::vector<PlanMark>& marks) {
        // Marks do not hide one another by depth, so the deepest floor's go first.
        for (int floor = floors.last; floor >= floors.first; --floor) {
            const float brightness =
                is_walking ? 1 : 1 / (1 + 0.7F * static_cast<float>(floor - floors.first));
            for (const PlanMark& mark : marks) {
                const float size = is_walking && mark.overhang_m > 0 ? 0.2F : 1;
                if (mark.floor == floor && loaded.contains(ChunkCoord::containing(mark.from))) {
                    frame.sketch.add_ribbon(
                        mark.from + offset, mark.to + offset, mark.width_m * size,
                        mark.overhang_m * size,
                        {mark.ink.colour * brightness, mark.ink.hidden_opacity});
                }
            }
        }
    };

    if (frame.look.timeline == 1 || !level_->extent()) {
        draw_grid(frame, loaded);
    }
    const std::optional<ChunkRange> extent = level_->extent();
    if (!extent) {
        return;
    }
    if (frame.look.timeline < 1) {
        const Timeline::Moment moment = timeline()->moment_at(frame.look.timeline);
        frame.unbuilt = timeline()->unbuilt_at(moment);
        draw(timeline()->marks_at(moment));
        if (const auto& sketch = timeline()->stages()[moment.stage].sketch) {
            sketch(moment.progress, offset, frame.sketch);
        }
    }

    // They are of the finished plan, so they wait for it. Indoors, only the path is drawn.
    if (frame.unbuilt[static_cast<std::size_t>(Role::wall)] == 1 ||
        (!frame.look.solution && !frame.look.graph) || !level_->exit()) {
        return;
    }
    if (!overlays_) {
        const Layout layout = level_->layout(*extent);
        overlays_ = {main_path_marks(layout), room_graph_marks(layout), landmark_marks(layout)};
    }
    if (frame.look.solution) {
        draw(overlays_->main_path);
    }
    if (frame.look.graph && !is_walking) {
        draw(overlays_->room_graph);
    }
    if (!is_walking) {
        draw(overlays_->landmarks);
    }
}

void Guides::draw_grid(Frame& frame, const ChunkRange& loaded) {
    if (!frame.look.grid_vertices && !frame.look.grid_edges && !frame.look.grid_boundary) {
        return;
    }
    if (!grid_ || grid_->first != loaded) {
        grid_.emplace(loaded, level_->layout(loaded));
    }
    if (const Layout& layout = grid_->second; layout.town) {
        sketch_grid(*layout.town, frame.look,
                    layout.origin.offset_from(ChunkCoord::containing(frame.camera.position)),
                    frame.sketch);
    }
}

}  // namespace undercroft
