#pragma once

#include "generators/indoor/indoor_plan.h"
#include "generators/level/editable.h"

namespace undercroft {

/// A level that is wholly or partly built from cells, so that its walls can be broken through.
class CellEditing : public Editable {
public:
    struct Cells {
        Seed dressing;  ///< It names the level in edits. A finite one is also dressed from it.
        Rolls rolls;
        float top_floor_m = 0;
        const IndoorPlan* plan = nullptr;  ///< If it is finite. It lasts as long as the level.
    };

    [[nodiscard]] virtual Cells cells() const = 0;
};

}  // namespace undercroft
