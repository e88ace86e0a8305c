#pragma once

#include "app/search/chart.h"
#include "app/studio/async_value.h"
#include "app/studio/workbench.h"
#include "engine/render/picture_texture.h"

namespace undercroft {

/// A finite level's plan in the corner, with the viewer on it. A click goes there, unless the user
/// is walking, from whom it also keeps the level's secrets.
class Minimap {
public:
    /// Returns how much of the picture's right side it takes.
    float draw(Workbench& bench);

    /// How far it reaches from the picture's lower right corner, either way.
    static float reach();
    [[nodiscard]] bool is_busy() const { return chart_.is_busy(); }

private:
    /// A level, a floor, and whether it has spoilers.
    using Wish = std::tuple<std::shared_ptr<const EditedLevel>, int, bool>;

    AsyncValue<Wish, Chart> chart_;
    std::optional<PictureTexture> texture_;
};

}  // namespace undercroft
