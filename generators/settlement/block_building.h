#pragma once

#include "generators/level/editable.h"

namespace undercroft {

/// What a click along some ray would do.
struct Aim {
    struct Block {
        WidePoint plot{};
        int storey = 0;
        std::vector<glm::dvec3> outline;  ///< Round its foot.
        float height = 0;
    };

    float distance = 0;
    std::optional<Block> add;
    std::optional<Block> remove;
};

/// A level that is built on by clicking.
class BlockBuilding : public Editable {
public:
    /// Only what stands in `chunks` is met.
    [[nodiscard]] virtual Aim aim(const Ray& ray, const ChunkRange& chunks) const = 0;
};

}  // namespace undercroft
