#pragma once

#include <functional>

#include "generators/dressing/border_rooms.h"
#include "generators/dressing/style.h"
#include "generators/level.h"
#include "generators/tracing/nearby.h"

namespace undercroft {

/// A finite level on the grid. Only its plan is made at once; each chunk is dressed when it is
/// asked for, on whichever thread asks.
class GridLevel final : public Level {
public:
    /// Makes the plan, which has a stair in and a stair out. The timeline may be null.
    using Planner = std::function<Layout(Notices&, Timeline*)>;

    /// Throws `InputError` if the kit lacks a piece that the plan needs.
    GridLevel(Planner planner, Style style, Seed seed, std::shared_ptr<const Kit> kit);

    [[nodiscard]] std::optional<ChunkRange> extent() const override;
    [[nodiscard]] bool is_loaded_whole() const override { return is_loaded_whole_; }
    [[nodiscard]] int load_radius() const override;
    [[nodiscard]] std::shared_ptr<const Scene> build_chunk(ChunkCoord chunk) const override;

    [[nodiscard]] Start start() const override;
    [[nodiscard]] std::optional<glm::dvec3> exit() const override;
    [[nodiscard]] int floor_count() const override { return layout_.floor_count(); }
    [[nodiscard]] Layout layout(const ChunkRange& /*chunks*/) const override { return layout_; }
    void record(Timeline& timeline) const override;
    [[nodiscard]] Notices notices() const override { return notices_; }

private:
    Planner planner_;
    Style style_;
    Seed seed_;
    std::shared_ptr<const Kit> kit_;
    Notices notices_;
    Layout layout_;
    bool is_loaded_whole_;
    std::vector<Nearby> by_row_;  ///< For each row of chunks.
    mutable BorderRooms border_rooms_;
};

}  // namespace undercroft
