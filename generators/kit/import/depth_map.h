#pragma once

#include <array>

#include "engine/scene/mesh.h"

namespace undercroft {

/// A mesh as it looks from one end of an axis: how far behind its bounds the nearest face is, at
/// each point of a grid. That is the same however the faces are cut up, doubled or hidden inside
/// it, and wherever its pivot is.
class DepthMap {
public:
    enum class From { front, back, above };

    DepthMap(const Mesh& mesh, From from);

    /// The whole view. Parts of it are in these units, with y up, or from above, toward +Z.
    static constexpr Rect whole{{0, 0}, {1, 1}};

    /// How many samples it has each way.
    static constexpr int side = 32;

    [[nodiscard]] bool is_covered(glm::ivec2 sample) const {
        return sample.x >= 0 && sample.x < side &&
               samples_.at(sample.y * side + sample.x).is_covered;
    }

    /// The share of a part of the view in which there is any face.
    [[nodiscard]] float coverage(const Rect& part = whole) const;

    /// The share of what is covered whose nearest face looks at the viewer.
    [[nodiscard]] float facing() const;

    /// The median depth in a part of the view; all the way through if it is empty.
    [[nodiscard]] float depth(const Rect& part = whole) const;

    /// The mean distance from the median depth.
    [[nodiscard]] float roughness() const;

    /// The share of the view in which the two differ by more than `tolerance`, each measured from
    /// its own median.
    [[nodiscard]] float difference(const DepthMap& other, float tolerance) const;

private:
    struct Sample {
        bool is_covered = false;
        bool is_facing = false;
        float depth = 0;
    };

    void add(glm::vec3 a, glm::vec3 b, glm::vec3 c, bool is_facing);
    [[nodiscard]] std::vector<float> depths_in(const Rect& part, int* count = nullptr) const;

    std::array<Sample, std::size_t{side} * side> samples_{};
    float thickness_ = 0;
};

}  // namespace undercroft
