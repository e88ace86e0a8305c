#include "generators/land/check_land.h"

#include <fmt/core.h>

#include <bit>

#include "engine/collision/ground_hit.h"

namespace undercroft {
namespace {

/// Positions are floats within their chunks, and are rounded by less than this.
constexpr float tolerance_m = 0.001F;

bool same_bits(float a, float b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
}

bool same_sample(const Ground& a, GridPoint in_a, const Ground& b, GridPoint in_b) {
    return a.heights.area().contains(in_a) && b.heights.area().contains(in_b) &&
           same_bits(a.heights[in_a], b.heights[in_b]) &&
           same_bits(a.normals[in_a].x, b.normals[in_b].x) &&
           same_bits(a.normals[in_a].y, b.normals[in_b].y);
}

const Ground* ground_of(const Chunks& chunks, ChunkCoord chunk) {
    const auto found = chunks.find(chunk);
    return found != chunks.end() && found->second->ground ? &*found->second->ground : nullptr;
}

void check_ground(const CheckInputWith<LandPlan>& subject, ChunkCoord chunk, Faults& faults) {
    const Ground* const ground = ground_of(subject.chunks, chunk);
    if (ground == nullptr) {
        faults.add(Faults::Kind::missing, "A chunk has no ground", chunk.corner());
        return;
    }
    const auto report = [&](Faults::Kind kind, const char* message, GridPoint sample) {
        faults.add(kind, message,
                   chunk.corner() + glm::dvec3(at_height(glm::vec2(sample) * ground_spacing_m, 0)));
    };

    const Grid<float>& planned = subject.plan.heights;
    const GridPoint first = on_plan(chunk.offset_from(subject.origin)) / ground_spacing_m;
    for (const GridPoint sample : ground->heights.area()) {
        const float height = ground->heights[sample];
        if (!std::isfinite(height) || !(glm::length(ground->normals[sample]) <= 1)) {
            report(Faults::Kind::ground, "The ground is not finite", sample);
        } else if (!planned.area().contains(first + sample) || planned[first + sample] != height) {
            report(Faults::Kind::ground, "The ground is not at its planned height", sample);
        }
    }

    for (const GridPoint way : {GridPoint(1, 0), GridPoint(0, 1)}) {
        const Ground* const next = ground_of(subject.chunks, {chunk.x + way.x, chunk.z + way.y});
        const GridPoint along = 1 - way;
        const GridPoint counts = ground->heights.area().max * along;
        for (int i = 0; next != nullptr && i < counts.x + counts.y; ++i) {
            const GridPoint own = way * ground_squares + along * i;
            if (!same_sample(*ground, own, *next, along * i)) {
                report(Faults::Kind::seam, "Two chunks disagree about their border", own);
            }
        }
    }
}

/// What is wrong with where a piece stands, or null.
const char* fault_in_footing(const Instance& instance, const Piece& piece, glm::dvec3 corner,
                             const Chunks& chunks) {
    const float bottom = instance.position.y + piece.bounds.min.y * instance.scale.y;
    const float top = instance.position.y + piece.bounds.max.y * instance.scale.y;
    const std::optional<GroundHit> middle = land_at(chunks, corner + glm::dvec3(instance.position));
    if (middle && middle->ground.is_steeper_than(cliff_slope)) {
        return "stands on a cliff";
    }
    if (middle && top < middle->ground.height) {
        return "is buried";
    }

    const float foot = piece.species().foot * instance.scale.x - tolerance_m;
    for (const glm::vec2 way : foot_points) {
        const glm::vec3 point = instance.position + at_height(way * foot, 0);
        const std::optional<GroundHit> land = land_at(chunks, corner + glm::dvec3(point));
        if (!land || !middle ||
            bottom > std::min(land->ground.height, middle->ground.height) + 2 * tolerance_m) {
            return "floats";
        }
        if (land->water_depth() > 0 || middle->water_depth() > 0) {
            return "stands in water";
        }
    }
    return nullptr;
}

struct Planted {
    glm::vec3 position;
    PieceIndex piece;
    bool is_judged;
};

/// Sweeps along X, so each piece meets only those in a narrow band.
void check_spacing(const CheckInputWith<LandPlan>& subject, ChunkCoord centre, Role role,
                   float spacing, Faults& faults) {
    float widest = spacing;
    for (const PieceIndex piece : subject.kit.with_role(role)) {
        widest = std::max(widest, spacing * subject.kit.pieces[piece].species().spacing_factor);
    }

    const Rect area = Rect{glm::vec2(0), glm::vec2(chunk_size_m)}.grown(widest);
    std::vector<Planted> near;
    for (const ChunkCoord chunk :
         ChunkRange::around(centre, 1 + static_cast<int>(widest / chunk_size_m)).chunks()) {
        const auto found = subject.chunks.find(chunk);
        for (std::size_t i = 0;
             found != subject.chunks.end() && i < found->second->instances.size(); ++i) {
            const Instance& it = found->second->instances[i];
            const glm::vec3 position = it.position + chunk.offset_from(centre);
            if (subject.kit.pieces[it.piece].role == role && !subject.kit.pieces[it.piece].module &&
                area.contains(on_plan(position))) {
                near.push_back({position, it.piece, chunk == centre});
            }
        }
    }
    std::stable_sort(near.begin(), near.end(), [](const Planted& a, const Planted& b) {
        return a.position.x < b.position.x;
    });

    for (auto a = near.begin(); a != near.end(); ++a) {
        const Piece& piece = subject.kit.pieces[a->piece];
        for (auto b = a + 1;
             a->is_judged && b != near.end() && b->position.x < a->position.x + widest; ++b) {
            const float least =
                spacing * (a->piece == b->piece ? piece.species().spacing_factor : 1);
            const float distance = glm::distance(on_plan(a->position), on_plan(b->position));
            if (distance < least - tolerance_m) {
                faults.add(
                    Faults::Kind::spacing,
                    fmt::format("The {} is {:.2f} m from the {}, and should be {:.2f} m or more",
                                piece.name, distance, subject.kit.pieces[b->piece].name, least),
                    centre.corner() + glm::dvec3(a->position));
            }
        }
    }
}

}  // namespace

void check_land(const CheckInputWith<LandPlan>& subject, Faults& faults) {
    for (const ChunkCoord chunk : subject.region.chunks()) {
        check_ground(subject, chunk, faults);
        if (ground_of(subject.chunks, chunk) == nullptr) {
            continue;
        }
        for (const Instance& instance : subject.chunks.at(chunk)->instances) {
            const Piece& piece = subject.kit.pieces[instance.piece];
            const char* const fault =
                is_wild(piece.role) && !piece.module
                    ? fault_in_footing(instance, piece, chunk.corner(), subject.chunks)
                    : nullptr;
            if (fault != nullptr) {
                faults.add(Faults::Kind::footing, fmt::format("The {} {}", piece.name, fault),
                           chunk.corner() + glm::dvec3(instance.position));
            }
        }
        for (const auto& [role, spacing] : subject.plan.spacings) {
            check_spacing(subject, chunk, role, spacing, faults);
        }
    }
}

}  // namespace undercroft
