#include "generators/kit/import/depth_map.h"

#include <algorithm>
#include <cmath>

#include "engine/core/rasterise.h"

namespace undercroft {
namespace {

/// Off the middle, so that samples do not fall on the joints of a regular pattern.
constexpr glm::vec2 within_cell{0.437F, 0.571F};

}  // namespace

DepthMap::DepthMap(const Mesh& mesh, From from) {
    const Bounds bounds = mesh.bounds();
    const int up = from == From::above ? 2 : 1;
    const int axis = 3 - up;
    const glm::vec3 size = glm::max(bounds.size(), 1e-20F);
    thickness_ = bounds.size()[axis];

    const auto project = [&](glm::vec3 point) {
        const glm::vec3 cell = (point - bounds.min) / size * float{side};
        return glm::vec3(
            cell.x, cell[up],
            from == From::back ? point[axis] - bounds.min[axis] : bounds.max[axis] - point[axis]);
    };
    mesh.for_each_triangle([&](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        const bool looks_along_axis = glm::cross(b - a, c - a)[axis] > 0;
        add(project(a), project(b), project(c), looks_along_axis != (from == From::back));
    });
}

void DepthMap::add(glm::vec3 a, glm::vec3 b, glm::vec3 c, bool is_facing) {
    const float tie = thickness_ * 1e-3F;
    rasterise(a, b, c, {{0, 0}, {side, side}}, within_cell,
              [&](GridPoint cell, float depth, glm::vec2) {
                  Sample& sample = samples_.at(cell.y * side + cell.x);
                  if (!sample.is_covered || depth < sample.depth - tie) {
                      sample = {true, is_facing, depth};
                  } else if (depth <= sample.depth + tie) {
                      sample.is_facing = sample.is_facing || is_facing;
                  }
              });
}

std::vector<float> DepthMap::depths_in(const Rect& part, int* count) const {
    std::vector<float> depths;
    for (int i = 0; i < side * side; ++i) {
        if (part.contains((glm::vec2(i % side, i / side) + 0.5F) / float{side})) {
            if (samples_.at(i).is_covered) {
                depths.push_back(samples_.at(i).depth);
            }
            if (count != nullptr) {
                ++*count;
            }
        }
    }
    return depths;
}

float DepthMap::coverage(const Rect& part) const {
    int count = 0;
    const auto covered = static_cast<float>(depths_in(part, &count).size());
    return covered / static_cast<float>(std::max(count, 1));
}

float DepthMap::facing() const {
    const auto count = std::count_if(samples_.begin(), samples_.end(),
                                     [](const Sample& it) { return it.is_facing; });
    return static_cast<float>(count) / std::max(static_cast<float>(depths_in(whole).size()), 1.0F);
}

float DepthMap::depth(const Rect& part) const {
    std::vector<float> depths = depths_in(part);
    const auto middle = depths.begin() + std::ssize(depths) / 2;
    std::nth_element(depths.begin(), middle, depths.end());
    return depths.empty() ? thickness_ : *middle;
}

float DepthMap::roughness() const {
    const float median = depth();
    float sum = 0;
    for (const float it : depths_in(whole)) {
        sum += std::abs(it - median);
    }
    return sum / static_cast<float>(samples_.size());
}

float DepthMap::difference(const DepthMap& other, float tolerance) const {
    const float shift = depth() - other.depth();
    float count = 0;
    for (std::size_t i = 0; i < samples_.size(); ++i) {
        count +=
            std::abs(samples_.at(i).depth - other.samples_.at(i).depth - shift) > tolerance ? 1 : 0;
    }
    return count / static_cast<float>(samples_.size());
}

}  // namespace undercroft
