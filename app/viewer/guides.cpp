#include "app/viewer/guides.h"

#include "generators/indoor/indoor_plan.h"
#include "generators/indoor/plan_marks.h"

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
Floors cut_floors(const Look& look, Frame& frame, int count) {
    const Camera& camera = frame.camera;
    const bool is_inside = frame.outside() == 0 && look.floor == 0;
    Floors floors{0, count - 1};
    if (count > 1 && camera.view == View::eye) {
        const auto own = static_cast<int>(-std::floor(camera.position.y / storey_height_m));
        floors = {own - 1, own + 1};
        frame.lowest = height_of_floor(floors.last);
        frame.highest = height_of_floor(floors.first - 1);
    } else if (!is_inside && look.floor > 0 && count > 1) {
        const int floor = std::min(look.floor, count) - 1;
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

void apply_look(const Look& look, Frame& frame, const std::array<float, role_count>& unbuilt) {
    frame.environment = look.environment();
    for (std::size_t role = 0; role < role_count; ++role) {
        frame.hidden.at(role) = look.shows(static_cast<Role>(role)) ? unbuilt.at(role) : 1;
    }
    const auto is_whole = [&](Role role) {
        return frame.hidden.at(static_cast<std::size_t>(role)) < 0.001F;
    };
    frame.bedrock = !is_whole(Role::floor) ? Frame::Bedrock::none
                    : is_whole(Role::wall) ? Frame::Bedrock::raised
                                           : Frame::Bedrock::level;
    // Lamps are lit as their props are placed.
    frame.lamp_share = 1 - unbuilt.at(static_cast<std::size_t>(Role::prop));
}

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

void Guides::apply(const Look& look, Frame& frame, const ChunkRange& loaded) {
    const Floors floors = level_->traits().has_roof
                              ? cut_floors(look, frame, level_->traits().floor_count)
                              : Floors{0, 0};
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
                    frame.overlay.add_ribbon(
                        mark.from + offset, mark.to + offset, mark.width_m * size,
                        mark.overhang_m * size,
                        {mark.ink.colour * brightness, mark.ink.hidden_opacity});
                }
            }
        }
    };

    if (look.timeline == 1 || !level_->extent()) {
        draw_grid(look, frame, loaded);
    }
    const std::optional<ChunkRange> extent = level_->extent();
    if (!extent) {
        return;
    }
    std::array<float, role_count> unbuilt{};
    if (look.timeline < 1) {
        const Timeline::Moment moment = timeline()->moment_at(look.timeline);
        unbuilt = timeline()->unbuilt_at(moment);
        apply_look(look, frame, unbuilt);
        draw(timeline()->marks_at(moment));
        if (const auto& overlay = timeline()->stages()[moment.stage].overlay) {
            overlay(moment.progress, offset, frame.overlay);
        }
    }

    // They are of the finished plan, so they wait for it. Indoors, only the path is drawn.
    if (unbuilt[static_cast<std::size_t>(Role::wall)] == 1 || (!look.solution && !look.graph) ||
        !level_->traits().exit) {
        return;
    }
    if (!overlays_) {
        const std::unique_ptr<const Plan> plan = level_->plan(*extent);
        const auto* const rooms = plan->part<IndoorPlan>();
        overlays_ = rooms == nullptr ? Overlays()
                                     : Overlays{main_path_marks(*rooms), room_graph_marks(*rooms),
                                                landmark_marks(*rooms)};
    }
    if (look.solution) {
        draw(overlays_->main_path);
    }
    if (look.graph && !is_walking) {
        draw(overlays_->room_graph);
    }
    if (!is_walking) {
        draw(overlays_->landmarks);
    }
}

void Guides::draw_grid(const Look& look, Frame& frame, const ChunkRange& loaded) {
    if (!look.grid_vertices && !look.grid_edges && !look.grid_boundary) {
        return;
    }
    if (!grid_ || grid_->first != loaded) {
        grid_.emplace(loaded, level_->plan(loaded));
    }
    const Plan& plan = *grid_->second;
    plan.draw_grid(look, plan.origin.offset_from(ChunkCoord::containing(frame.camera.position)),
                   frame.overlay);
}

}  // namespace undercroft
