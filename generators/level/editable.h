#pragma once

#include <set>

#include "generators/level/edit.h"
#include "generators/level/level.h"

namespace undercroft {

/// A level whose plan takes edits. Edits of objects need no such help: `EditedLevel` makes those.
class Editable {
public:
    virtual ~Editable() = default;

    /// The same level with these edits in place of its own. It is quick, since the two share their
    /// plan. Unless `changed` is null, it gains at least the chunks that differ.
    [[nodiscard]] virtual std::shared_ptr<const Level> revised(
        const Edits& edits, std::set<ChunkCoord>* changed) const = 0;

    /// Those of its edits that do not apply.
    [[nodiscard]] virtual std::vector<LostEdit> lost_edits() const = 0;
};

}  // namespace undercroft
