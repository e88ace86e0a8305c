#include "engine/collision/walk_grid.h"

#include <algorithm>

namespace undercroft {
namespace {

constexpr float tile_m = WalkGrid::spacing_m * WalkGrid::tile_samples;
constexpr int chunk_tiles = static_cast<int>(chunk_size_m / tile_m);
constexpr std::size_t indices_kept = 512;

/// A drop of more than this is a way out of the level, rather than a way off some furniture,
/// unless it is onto a stair.
constexpr float drop_depth_m = 1.5F;

/// A place is a ledge if a drop is among this many of its nearest footholds.
constexpr std::size_t ledge_samples = 40;

/// Routes keep out of deeper water than this.
constexpr float wading_depth_m = 0.3F;

/// With this clear at both ends of a step, the body's radius is clear all along it.
const float step_clearance_m =
    std::sqrt(body_radius_m * body_radius_m + WalkGrid::spacing_m * WalkGrid::spacing_m / 4);

bool is_dry(const std::optional<GroundHit>& land) {
    return land && land->water_depth() <= wading_depth_m;
}

GridPoint chunk_of(GridPoint tile) {
    return {floor_divide(tile.x, chunk_tiles), floor_divide(tile.y, chunk_tiles)};
}

}  // namespace

WalkGrid::WalkGrid(const Chunks& chunks, Poses poses, float margin_m)
    : chunks_(chunks), poses_(std::move(poses)), clearance_m_(step_clearance_m + margin_m) {
    const ChunkRange range = (chunks.empty() ? ChunkRange{} : range_of(chunks)).padded(1);
    const GridPoint size(range.width(), range.depth());
    origin_ = range.first;
    tiles_ = {{0, 0}, size * chunk_tiles};
    has_land_ = std::any_of(chunks.begin(), chunks.end(),
                            [](const auto& entry) { return entry.second->ground.has_value(); });
    index_by_chunk_ = Grid<const Index*>({{0, 0}, size}, nullptr);
}

WalkGrid::Step WalkGrid::step_to(GridPoint sample, float height) {
    Step step = probe(glm::vec2(sample) * spacing_m, height, clearance_m_);
    step.to.sample = sample;
    return step;
}

bool WalkGrid::is_straight_between(const Foothold& from, const Foothold& to) {
    const glm::vec2 start = glm::vec2(from.sample) * spacing_m;
    const glm::vec2 way = glm::vec2(to.sample - from.sample) * spacing_m;
    const int steps = static_cast<int>(std::ceil(glm::length(way) / spacing_m));

    float height = from.height;
    for (int i = 1; i <= steps; ++i) {
        const Step step = probe(start + way * (float(i) / float(steps)), height, clearance_m_);
        if (step.ground != Ground::firm || step.to.barrier != nullptr) {
            return false;
        }
        height = step.to.height;
    }
    return std::abs(height - to.height) < step_height_m;
}

std::optional<Foothold> WalkGrid::nearest(glm::dvec3 feet, float reach_m) {
    const GridPoint centre = sample_at(feet);
    std::optional<Foothold> best;
    int least_square = std::numeric_limits<int>::max();

    const auto rings = static_cast<int>(reach_m / spacing_m);
    for (int ring = 0; ring <= rings && ring * ring < least_square; ++ring) {
        for (int z = -ring; z <= ring; ++z) {
            for (int x = -ring; x <= ring; x += std::abs(z) == ring ? 1 : 2 * ring) {
                if (x * x + z * z >= least_square) {
                    continue;
                }
                const GridPoint sample = centre + GridPoint(x, z);
                const auto height = static_cast<float>(feet.y);
                const std::optional<GroundHit> land =
                    land_under(glm::vec2(sample) * spacing_m, height);
                Step step = step_to(sample, height);
                if (step.ground != Ground::firm && is_dry(land)) {
                    step = step_to(sample, land->ground.height);
                }
                if (step.ground == Ground::firm && step.to.barrier == nullptr &&
                    !is_on_ledge(step.to)) {
                    best = step.to;
                    least_square = x * x + z * z;
                }
            }
        }
    }
    return best;
}

bool WalkGrid::can_stand_at(glm::dvec3 feet) {
    const auto height = static_cast<float>(feet.y);
    Step step = probe(on_plan(feet - origin_.corner()), height, body_radius_m - 2 * skin_m);
    step.to.sample = sample_at(feet);
    return step.ground == Ground::firm && step.to.barrier == nullptr && !is_on_ledge(step.to);
}

GridPoint WalkGrid::sample_at(glm::dvec3 point) const {
    constexpr double far_outside = 1e9;
    const glm::dvec3 samples = (point - origin_.corner()) / double{spacing_m};
    return glm::round(glm::clamp(glm::dvec2(samples.x, samples.z), -far_outside, far_outside));
}

glm::dvec3 WalkGrid::position(const Foothold& foothold) const {
    return origin_.corner() +
           glm::dvec3(at_height(glm::vec2(foothold.sample) * spacing_m, foothold.height));
}

WalkGrid::Step WalkGrid::probe(glm::vec2 point, float height, float clearance_m) {
    if (!Rect{glm::vec2(0), glm::vec2(tiles_.max) * tile_m - 1.0F}.contains(point)) {
        return {Ground::drop};
    }
    const GridPoint tile(point / tile_m);
    const Index& index = index_at(tile);

    constexpr float no_ground = std::numeric_limits<float>::lowest();
    float ground = no_ground;
    float roof = std::numeric_limits<float>::max();
    const std::optional<GroundHit> land = land_under(point, height);
    if (land) {
        ground = land->ground.height;
        if (ground > height + step_height_m) {
            return {Ground::blocked};
        }
    }

    const Actor* barrier = nullptr;
    for (const std::uint32_t i : index.by_tile[tile]) {
        const auto& [box, near, owner] = index.obstacles[i];
        if (point.x < near.min.x || point.x > near.max.x || point.y < near.min.y ||
            point.y > near.max.y ||
            box.top < height - (box.fall > 0 ? storey_height_m : drop_depth_m) ||
            is_overhead(box, height + step_height_m)) {
            continue;
        }
        const float distance = box.distance_to(point);
        if (is_underfoot(box, point, height)) {
            const bool bears = owner == nullptr && distance < body_radius_m - 2 * skin_m;
            ground = bears ? std::max(ground, top_under_body(box, point)) : ground;
        } else if (distance < clearance_m && owner != nullptr) {
            barrier = is_overhead(box, height) ? barrier : owner;
        } else if (distance < clearance_m) {
            roof = std::min(roof, box.bottom);
        }
    }

    if (roof < std::max(height, ground) + body_height_m - skin_m) {
        return {Ground::blocked};
    }
    const bool is_on_land = land && ground < land->ground.height + step_height_m;
    if ((land && ground < land->sea_level - wading_depth_m) ||
        (is_on_land && (land->ground.is_steeper_than(cliff_slope) || is_by_cliff(point)))) {
        return {Ground::blocked};
    }
    if (ground < height - step_height_m - skin_m) {
        return {ground == no_ground ? Ground::drop : Ground::blocked};
    }
    return {Ground::firm, {{}, ground, barrier}};
}

std::optional<GroundHit> WalkGrid::land_under(glm::vec2 point, float height) const {
    return has_land_
               ? solid_land_at(chunks_, origin_.corner() + glm::dvec3(at_height(point, height)))
               : std::nullopt;
}

/// The land's edge counts as a cliff. The points are askew, so as not to fall on triangles' edges.
bool WalkGrid::is_by_cliff(glm::vec2 point) const {
    constexpr std::array<glm::vec2, 4> ways{
        {{1.3F, 0.7F}, {-0.7F, 1.3F}, {-1.3F, -0.7F}, {0.7F, -1.3F}}};
    return std::any_of(ways.begin(), ways.end(), [&](glm::vec2 way) {
        const std::optional<GroundHit> land =
            land_at(chunks_, origin_.corner() + glm::dvec3(at_height(point + way * spacing_m, 0)));
        return !land || land->ground.is_steeper_than(cliff_slope);
    });
}

const WalkGrid::Index& WalkGrid::index_at(GridPoint tile) {
    const GridPoint chunk = chunk_of(tile);
    if (index_by_chunk_[chunk] == nullptr) {
        if (indices_.size() == indices_kept) {
            index_by_chunk_[indices_.front().first] = nullptr;
            indices_.pop_front();
        }
        index_by_chunk_[chunk] = &indices_.emplace_back(chunk, index_chunk(chunk)).second;
    }
    return *index_by_chunk_[chunk];
}

WalkGrid::Index WalkGrid::index_chunk(GridPoint chunk) const {
    const GridRect tiles{chunk * chunk_tiles, (chunk + 1) * chunk_tiles};
    const Rect area{glm::vec2(tiles.min) * tile_m, glm::vec2(tiles.max) * tile_m};
    Index index{{}, {tiles, {}}};

    const auto add = [&](const OrientedBox& box, const Actor* barrier) {
        const Rect near = on_plan(box.bounds()).grown(clearance_m_);
        if (!near.meets(area)) {
            return;
        }
        for (const GridPoint tile : GridRect::under(near, tile_m).clipped(tiles)) {
            index.by_tile[tile].push_back(static_cast<std::uint32_t>(index.obstacles.size()));
        }
        index.obstacles.push_back({box, near, barrier});
    };

    for (const auto& [coord, scene] : chunks_) {
        const glm::vec3 offset = coord.offset_from(origin_);
        if (!on_plan(scene->bounds.moved(offset)).meets(area.grown(clearance_m_))) {
            continue;
        }
        for (const OrientedBox& collider : scene->colliders) {
            add(collider.moved(offset), nullptr);
        }
        for (const Actor& actor : scene->actors) {
            if (actor.is_barrier && find_pose(poses_in(poses_, coord), actor.rest.id) == nullptr) {
                add(actor.box.moved(offset), &actor);
            }
        }
    }
    return index;
}

bool WalkGrid::is_on_ledge(const Foothold& foothold) {
    std::vector<Foothold> found{foothold};
    for (std::size_t next = 0; next < found.size() && found.size() < ledge_samples; ++next) {
        for (const GridPoint way : grid_steps) {
            const GridPoint sample = found[next].sample + way;
            const Step step = step_to(sample, found[next].height);
            if (step.ground == Ground::drop) {
                return true;
            }
            const auto is_there = [&](const Foothold& other) { return other.sample == sample; };
            if (step.ground == Ground::firm && std::none_of(found.begin(), found.end(), is_there)) {
                found.push_back(step.to);
            }
        }
    }
    return false;
}

std::optional<glm::dvec3> nearest_standing_place(const Chunks& chunks, glm::dvec3 feet,
                                                 const Poses& poses) {
    constexpr float elbow_room_m = 0.6F;
    const std::optional<GroundHit> land = solid_land_at(chunks, feet);
    const double storey =
        is_dry(land) ? land->ground.height
        : land       ? 0
                     : std::min(0.0, std::round(feet.y / storey_height_m) * storey_height_m);

    WalkGrid exact(chunks, poses);
    for (const double height : {feet.y, storey}) {
        feet.y = height;
        if (exact.can_stand_at(feet)) {
            return feet;
        }
    }

    // Look for elbow room first, so as not to land in a nook behind the furniture.
    WalkGrid roomy(chunks, poses, elbow_room_m);
    for (WalkGrid* const grid : {&roomy, &exact}) {
        if (const std::optional<Foothold> foothold = grid->nearest(feet, chunk_size_m)) {
            return grid->position(*foothold);
        }
    }

    // Far out to sea, or on a great cliff, the walker swims or slips.
    if (land) {
        return glm::dvec3(feet.x, std::max(land->ground.height, land->sea_level), feet.z);
    }
    return std::nullopt;
}

}  // namespace undercroft
