#include "generators/dressing/survey.h"

#include "engine/scene/walking/body.h"

namespace undercroft {
namespace {

constexpr float apron_depth_m = 1.8F;
constexpr float niche_clearance_m = 0.7F;
constexpr float lane_width_m = 2 * body_radius_m + 0.6F;

/// The floor in front of a piece, between two of its x coordinates.
OrientedBox floor_before(const Instance& instance, const Piece& piece, float left, float right,
                         float depth) {
    return instance.place(
        Bounds{{left, 0, piece.bounds.max.z}, {right, 0, piece.bounds.max.z + depth}});
}

OrientedBox lane(glm::vec2 from, glm::vec2 to) {
    return {(from + to) / 2.0F, (glm::abs(to - from) + lane_width_m) / 2.0F};
}

/// Leads a lane from each doorway straight into the room and then across to a hub. The hub is off
/// the room's centre, which is thus often left free for a table.
void reserve_lanes(std::span<const OrientedBox> aprons, Survey& survey) {
    if (aprons.empty()) {
        return;
    }
    const glm::vec2 inward = aprons.front().heading.forward();
    const float to_centre = glm::dot(survey.area.centre() - aprons.front().centre, inward);
    const glm::vec2 hub = aprons.front().centre + inward * (to_centre * 0.4F);

    for (const OrientedBox& apron : aprons) {
        const glm::vec2 forward = apron.heading.forward();
        const glm::vec2 bend = apron.centre + forward * glm::dot(hub - apron.centre, forward);
        survey.reserved.add(lane(apron.centre, bend));
        survey.reserved.add(lane(bend, hub));
    }
}

}  // namespace

Survey::Face face_of(const Instance& wall, const Kit& kit) {
    const OrientedBox box = wall.place(kit.pieces[wall.piece].bounds);
    return {box.centre + box.heading.forward() * box.half_size.y, 2 * box.half_size.x, wall.yaw};
}

Survey survey_room(const Space& space, const Rect& area, std::span<const Placed> pieces,
                   const Kit& kit) {
    Survey survey{area, space.height, {}, Footprints(area), Footprints(area)};
    std::vector<OrientedBox> aprons;

    for (const Placed& placed : pieces) {
        const Instance& instance = placed.instance;
        const Piece& piece = kit.pieces[instance.piece];
        if (piece.role == Role::floor || piece.role == Role::ceiling) {
            continue;
        }
        survey.masonry.add(instance.place(piece.bounds));

        if (piece.role == Role::doorway) {
            aprons.push_back(floor_before(instance, piece, piece.opening.min.x, piece.opening.max.x,
                                          apron_depth_m));
            survey.reserved.add(aprons.back());
            survey.reserved.add(
                floor_before(instance, piece, piece.bounds.min.x, piece.bounds.max.x, 0.1F));
        } else if (piece.keep_clear) {
            survey.reserved.add(floor_before(instance, piece, piece.bounds.min.x,
                                             piece.bounds.max.x, niche_clearance_m));
        } else if (piece.role == Role::wall) {
            survey.faces.push_back(face_of(instance, kit));
        }
    }

    // A way on where no doorway was built is a plain gap, and needs the same room.
    for (const WallRun& run : space.walls) {
        const Heading heading = Heading::from_yaw(run.yaw);
        if (run.must_pass && !survey.masonry.overlaps({run.middle, glm::vec2(0.1F), heading})) {
            const glm::vec2 half_size(run.length / 2, apron_depth_m);
            aprons.push_back({run.middle + heading.forward() * apron_depth_m, half_size, heading});
            survey.reserved.add(aprons.back());
        }
    }

    reserve_lanes(aprons, survey);
    return survey;
}

}  // namespace undercroft
