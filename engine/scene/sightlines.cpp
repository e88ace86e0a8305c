#include "engine/scene/sightlines.h"

#include <utility>

#include "engine/core/quad.h"
#include "engine/scene/depth_map.h"
#include "engine/scene/lighting/diamond.h"

namespace undercroft {
namespace {

constexpr int strips = DepthMap::side;
using Heights = std::array<float, strips>;

/// A strip that is solid to less than this share of the tallest one's height is a gap.
constexpr float least_height_share = 0.7F;
constexpr float least_facing_share = 0.95F;

/// Lowers each upright strip of `span` to the height up to which the mesh fills it.
void lower_to_mesh(const Mesh& mesh, const Bounds& span, Heights& heights) {
    const DepthMap front(mesh, DepthMap::From::front);
    const bool is_opaque =
        std::min(front.facing(), DepthMap(mesh, DepthMap::From::back).facing()) >
            least_facing_share &&
        std::none_of(mesh.parts.begin(), mesh.parts.end(),
                     [](const Mesh::Part& it) { return it.material.cutoff > 0; });
    const Bounds own = mesh.bounds();
    for (int strip = 0; strip < strips; ++strip) {
        const float x =
            glm::mix(span.min.x, span.max.x, (static_cast<float>(strip) + 0.5F) / strips);
        const auto column = static_cast<int>(std::floor((x - own.min.x) / own.size().x * strips));
        int rows = 0;
        while (is_opaque && rows < strips && front.is_covered({column, rows})) {
            ++rows;
        }
        // The last sample that was covered lies half way up its row.
        const float share = (static_cast<float>(rows) - 0.5F) / strips;
        heights.at(strip) = std::min(heights.at(strip), glm::mix(own.min.y, own.max.y, share));
    }
}

}  // namespace

std::vector<Blind> blinds_of(const Piece& piece) {
    const Bounds span = piece.mesh().bounds();
    const bool is_door = piece.role == Role::door;
    if (piece.module || piece.is_see_through || span.size().x <= 0 ||
        (piece.role != Role::wall && piece.role != Role::doorway && !is_door)) {
        return {};
    }
    Heights heights;
    heights.fill(span.max.y);
    for (const Piece::Detail& detail : piece.details) {
        lower_to_mesh(detail.mesh, span, heights);
    }

    const float least =
        glm::mix(span.min.y, *std::max_element(heights.begin(), heights.end()), least_height_share);
    const auto x_of = [&](int strip) {
        return glm::mix(span.min.x, span.max.x, static_cast<float>(strip) / strips);
    };
    std::vector<Blind> blinds;
    for (int first = 0, end = 0; first < strips && least > span.min.y; first = end + 1) {
        float top = span.max.y;
        for (end = first; end < strips && heights.at(end) >= least; ++end) {
            top = std::min(top, heights.at(end));
        }

        // A gap's edge may lie anywhere between two samples.
        const std::array<bool, 2> meets_next{first == 0 && !is_door, end == strips && !is_door};
        const Rect area{{x_of(first + (meets_next[0] ? 0 : 1)), span.min.y},
                        {x_of(end - (meets_next[1] ? 0 : 1)), top}};
        if (area.size().x > 0) {
            blinds.push_back({area, is_door ? span.centre().z : piece.centre_line, meets_next});
        }
    }
    return blinds;
}

void Sightlines::look_from(glm::vec3 eye) {
    eye_ = eye;
    wedges_.fill({});
}

void Sightlines::add(const Instance& instance, std::span<const Blind> blinds, glm::vec3 offset,
                     float depth_m) {
    using Rays = Diamond<wedge_count>;
    constexpr float edge_on = 0.01F;
    for (const Blind& blind : blinds) {
        const glm::vec3 low = instance.place(glm::vec3(blind.area.min, blind.z)) + offset - eye_;
        const glm::vec3 high = instance.place(glm::vec3(blind.area.max, blind.z)) + offset - eye_;
        const float area = cross(on_plan(low), on_plan(high));
        if (low.y >= 0 || high.y <= 0 || std::abs(area) < edge_on) {
            continue;
        }
        const float from = Rays::index_of(on_plan(area > 0 ? low : high));
        float to = Rays::index_of(on_plan(area > 0 ? high : low));
        to += to < from - 1 ? wedge_count : 0;

        // The wedge that a joint lies in is filled by the two pieces together.
        const auto first = static_cast<int>(from) + (blind.meets_next[area > 0 ? 0 : 1] ? 0 : 1);
        const auto end = static_cast<int>(to) + (blind.meets_next[area > 0 ? 1 : 0] ? 1 : 0);
        const glm::vec2 along = on_plan(high - low) / area;
        float nearness = cross(Rays::direction_of(first), along);
        for (int index = first; index < end; ++index) {
            const float next = cross(Rays::direction_of(index + 1), along);
            const float least = std::min(std::exchange(nearness, next), next);
            Wedge& wedge = wedges_[index % wedge_count];
            if (least > 0 && 1 / least + depth_m < wedge.hidden_from_m) {
                wedge = {1 / least + depth_m, low.y * least, high.y * least};
            }
        }
    }
}

bool Sightlines::hides(const Bounds& box) const {
    using Rays = Diamond<wedge_count>;
    const Bounds seen = box.moved(-eye_);
    const Rect area = on_plan(seen);
    const float distance = diamond_length(area.nearest({0, 0}));
    if (distance == 0) {
        return false;
    }

    const auto [first, last] = Rays::span_of(area);

    const float least_slope = std::min(seen.min.y, 0.0F) / distance;
    const float greatest_slope = std::max(seen.max.y, 0.0F) / distance;
    for (int index = first; index <= last; ++index) {
        const Wedge& wedge = wedges_[index % wedge_count];
        if (distance < wedge.hidden_from_m || least_slope < wedge.least_slope ||
            greatest_slope > wedge.greatest_slope) {
            return false;
        }
    }
    return true;
}

}  // namespace undercroft
