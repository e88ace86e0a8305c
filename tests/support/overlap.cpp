#include "tests/support/overlap.h"

namespace undercroft {
namespace {

double cross(glm::dvec2 a, glm::dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

}  // namespace

double shared_area(const OrientedBox& a, const OrientedBox& b) {
    const auto own = a.corners();
    const auto knife = b.corners();
    std::vector<glm::dvec2> polygon(own.begin(), own.end());

    for (std::size_t edge = 0; edge < 4; ++edge) {
        const glm::dvec2 from = knife[edge];
        const glm::dvec2 way = glm::dvec2(knife[(edge + 1) % 4]) - from;
        std::vector<glm::dvec2> kept;
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const glm::dvec2 here = polygon[i];
            const glm::dvec2 next = polygon[(i + 1) % polygon.size()];
            const double here_side = cross(way, here - from);
            const double next_side = cross(way, next - from);
            if (here_side >= 0) {
                kept.push_back(here);
            }
            if ((here_side >= 0) != (next_side >= 0)) {
                kept.push_back(glm::mix(here, next, here_side / (here_side - next_side)));
            }
        }
        polygon = kept;
    }

    double area = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        area += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]) / 2;
    }
    return area;
}

std::vector<std::string> find_overlaps(const Scene& scene, const Kit& kit) {
    constexpr double tolerance_m2 = 1e-4;
    std::vector<std::pair<const Piece*, OrientedBox>> standing;
    for (const Instance& instance : scene.instances) {
        const Piece& piece = kit.pieces[instance.piece];
        if (piece.role != Role::floor && piece.role != Role::ceiling &&
            piece.role != Role::stairs) {
            standing.emplace_back(&piece, instance.place(piece.bounds));
        }
    }

    std::vector<std::string> overlaps;
    for (const auto& [prop, box] : standing) {
        if (prop->role != Role::prop) {
            continue;
        }
        for (const auto& [other, other_box] : standing) {
            const float reach = glm::length(box.half_size) + glm::length(other_box.half_size);
            if (&box != &other_box && glm::distance(box.centre, other_box.centre) < reach &&
                shared_area(box, other_box) > tolerance_m2) {
                overlaps.push_back(prop->name + " in " + other->name);
            }
        }
    }
    return overlaps;
}

}  // namespace undercroft
