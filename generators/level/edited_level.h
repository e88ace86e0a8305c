#pragma once

#include <map>
#include <unordered_map>

#include "generators/level/editable.h"
#include "generators/level/objects.h"

namespace undercroft {

/// A generator's level with a recipe's edits made. It makes those of objects itself, on the
/// finished chunks, and so serves every generator. The other kinds it hands on.
class EditedLevel final : public Level {
public:
    /// With no edits yet.
    EditedLevel(std::shared_ptr<const Level> generated, std::shared_ptr<const Kit> kit);

    /// The same level with these edits in place of its own. It is quick, since the two share their
    /// plan. Unless `changed` is null, it gains at least the chunks that differ.
    [[nodiscard]] std::shared_ptr<const EditedLevel> with_edits(
        const Edits& edits, std::set<ChunkCoord>* changed = nullptr) const;

    /// Those of its edits that do not apply.
    [[nodiscard]] const std::vector<LostEdit>& lost_edits() const { return lost_; }

    /// The generator's level as one of the interfaces that only some levels have, or null. It lasts
    /// as long as this level.
    template <typename Interface>
    [[nodiscard]] const Interface* as() const {
        return dynamic_cast<const Interface*>(&base_);
    }

    [[nodiscard]] Start start() const override { return base_.start(); }
    [[nodiscard]] std::unique_ptr<Plan> plan(const ChunkRange& chunks) const override;
    [[nodiscard]] std::vector<Map> maps() const override { return base_.maps(); }
    void record(Timeline& timeline) const override { base_.record(timeline); }

private:
    struct Basis;
    using OutcomesById = std::unordered_map<std::uint64_t, std::shared_ptr<const ObjectOutcome>>;

    EditedLevel(std::shared_ptr<const Basis> basis, std::shared_ptr<const Kit> kit);

    [[nodiscard]] std::shared_ptr<const Scene> build(ChunkCoord chunk,
                                                     ChunkDetail detail) const override;
    [[nodiscard]] OutcomesById outcomes_outside(const std::set<ChunkCoord>& chunks) const;
    void edit_objects(const Edits& edits, const OutcomesById& known);
    void take_in(const std::vector<std::shared_ptr<const ObjectOutcome>>& by_index);
    void add_chunks_unlike(const EditedLevel& other, std::set<ChunkCoord>& chunks) const;

    std::shared_ptr<const Basis> basis_;
    const Level& base_;
    std::shared_ptr<const Kit> kit_;
    std::vector<std::shared_ptr<const ObjectOutcome>> outcomes_;
    std::map<ChunkCoord, ChunkChanges> by_chunk_;
    std::vector<LostEdit> lost_;
};

}  // namespace undercroft
