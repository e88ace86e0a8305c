#pragma once

#include <set>

#include "engine/core/error.h"
#include "engine/scene/camera.h"
#include "engine/scene/chunk_source.h"
#include "generators/edit.h"
#include "generators/layout.h"

namespace undercroft {

class Atlas;
class Timeline;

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

/// What a generator makes of a recipe. It never changes, so any thread may use it.
class Level : public ChunkSource {
public:
    /// Roughly where a walker begins, and facing which way.
    struct Start {
        glm::dvec3 feet{};
        float yaw = 0;
    };

    /// A small picture of one thing that the level was made from.
    struct Map {
        std::string name;
        std::string legend;
        Image image;
    };

    /// What editing needs to know of a level on the grid.
    struct Cells {
        Seed dressing;  ///< It names the level in edits. A finite one is also dressed from it.
        Rolls rolls;
        float top_floor_m = 0;
        const Layout* plan = nullptr;  ///< If it is finite. It lasts as long as the level.
    };

    [[nodiscard]] virtual Start start() const = 0;

    /// Where a walker has finished the level, if it has an end.
    [[nodiscard]] virtual std::optional<glm::dvec3> exit() const { return std::nullopt; }

    [[nodiscard]] virtual int floor_count() const { return 1; }

    [[nodiscard]] virtual bool has_roof() const { return true; }

    /// Below this height a camera is indoors; above it, ceilings are lifted off. For a level with
    /// no roof, it is about as high as anything reaches.
    [[nodiscard]] virtual float roof_height() const { return storey_height_m; }

    /// The plan of some chunks of the level. A finite level on the grid always gives all of its
    /// own.
    [[nodiscard]] virtual Layout layout(const ChunkRange& chunks) const = 0;

    [[nodiscard]] virtual std::vector<Map> maps() const { return {}; }

    /// Null unless it is an open world. It lasts as long as the level.
    [[nodiscard]] virtual const Atlas* atlas() const { return nullptr; }

    /// Plans the level again, and records the stages. Nothing is recorded until this is called. The
    /// level must outlive the timeline.
    virtual void record(Timeline& /*timeline*/) const {}

    /// The same level with these edits in place of its own. It is quick, since the two share their
    /// plan. A generator's own level is given no edits of objects, and is null if it takes no
    /// others.
    [[nodiscard]] std::shared_ptr<const Level> with_edits(const Edits& edits) const {
        return revised(edits, nullptr);
    }

    /// That, and unless `changed` is null, it gains at least the chunks that differ.
    [[nodiscard]] virtual std::shared_ptr<const Level> revised(
        const Edits& /*edits*/, std::set<ChunkCoord>* /*changed*/) const {
        return nullptr;
    }

    /// Those of its edits that do not apply.
    [[nodiscard]] virtual std::vector<LostEdit> lost_edits() const { return {}; }

    /// Nothing unless some of it is dressed from cells.
    [[nodiscard]] virtual std::optional<Cells> cells() const { return std::nullopt; }

    /// Only what stands in `chunks` is met.
    [[nodiscard]] virtual Aim aim(const Ray& /*ray*/, const ChunkRange& /*chunks*/) const {
        return {};
    }

    /// What was asked for and could not be done. If any edits are lost, the last is about those.
    [[nodiscard]] virtual Notices notices() const { return {}; }
};

}  // namespace undercroft
