#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/grid.h"
#include "engine/scene/chunk_source.h"
#include "engine/scene/overlay.h"

namespace undercroft {

/// The inks that plans are drawn in.
namespace inks {
constexpr Ink room{{0.78F, 0.66F, 0.48F}};
constexpr Ink corridor{{0.45F, 0.52F, 0.64F}};
constexpr Ink fresh{{1.0F, 0.62F, 0.2F}};
constexpr Ink dropped{{0.72F, 0.2F, 0.22F}};
constexpr Ink candidate{{0.36F, 0.38F, 0.46F}};
constexpr Ink stairs{{0.95F, 0.95F, 0.9F}};
constexpr Ink tree{{0.3F, 0.85F, 1.0F}, 0.8F};
constexpr Ink loop{{0.95F, 0.45F, 0.95F}, 0.8F};
constexpr Ink path{{0.45F, 1.0F, 0.4F}, 0.55F};
}  // namespace inks

/// A flat band over the plan of one floor, in the layout's metres.
struct PlanMark {
    int floor = 0;
    glm::vec3 from{};
    glm::vec3 to{};
    float width_m = 1;
    float overhang_m = 0;
    Ink ink;

    /// Covers some cells, just under where their floor will be.
    static PlanMark patch(int floor, const GridRect& cells, const Ink& ink);
};

/// How a level was made, as stages of steps that can be shown at any moment.
///
/// A planner takes a `Timeline*` that is null unless someone is watching, so recording costs
/// nothing otherwise. It draws its plan in marks. Land is shown as drafts of itself instead, and
/// a town's grid as overlays. The stages that build on either bring in the level's real pieces.
class Timeline {
public:
    /// A mark stays for a few steps, until the next stage is over, or until floors cover it.
    enum class Life { moment, next_stage, plan };

    /// Makes what is shown in place of the level, that far through a stage.
    using Draft = std::function<Chunks(float progress)>;

    struct Stage {
        std::string name;
        float duration = 1;  ///< Relative to the others.
        std::size_t steps = 0;
        std::vector<Role> builds;

        /// Either may be empty. `overlay` draws the stage afresh, with the level moved by `offset`.
        Draft draft;
        std::function<void(float progress, glm::vec3 offset, Overlay& overlay)> overlay;
    };

    struct Moment {
        std::size_t stage = 0;
        float progress = 0;  ///< Through the stage, from 0 to 1.

        bool operator==(const Moment&) const = default;
    };

    /// Begins a step of a stage, which is added after the others if it is new.
    void step(std::string_view stage, float duration = 1);

    /// Adds a mark to the step that was begun last.
    void draw(const PlanMark& mark, Life life = Life::plan);

    void add_stage(Stage stage);
    void add_building_stage(std::string name, float duration, std::vector<Role> roles);

    /// Adds the stages that build walls, floors and props, unless some stage builds already.
    void add_building_stages();

    /// Takes back all that was drawn on a floor, which is about to be planned again.
    void erase_floor(int floor);

    [[nodiscard]] const std::vector<Stage>& stages() const { return stages_; }

    /// Positions run from 0 to 1 over the whole timeline, which has at least one stage.
    [[nodiscard]] Moment moment_at(float position) const;
    [[nodiscard]] float end_of(std::size_t stage) const;

    [[nodiscard]] std::vector<PlanMark> marks_at(Moment moment) const;

    /// For each role, the share of its pieces that is still to come.
    [[nodiscard]] std::array<float, role_count> unbuilt_at(Moment moment) const;

private:
    struct Entry {
        PlanMark mark;
        Life life;
        std::size_t step;
    };

    std::vector<Stage> stages_;
    std::vector<std::vector<Entry>> entries_;  ///< By stage.
    std::size_t current_ = 0;
};

}  // namespace undercroft
