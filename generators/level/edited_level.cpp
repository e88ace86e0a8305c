#include "generators/level/edited_level.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/lru_cache.h"

namespace undercroft {
namespace {

constexpr std::size_t generated_chunks_kept = 16;

std::string describe_lost(const std::vector<LostEdit>& lost) {
    return fmt::format(
        "edits[{}] does not apply{}. {} Such edits are kept, and apply again when they can.",
        lost.front().index,
        lost.size() > 1
            ? fmt::format(", nor {} {} more", lost.size() > 2 ? "do" : "does", lost.size() - 1)
            : "",
        lost.front().cause);
}

}  // namespace

/// The level as its generator makes it, with the edits that are not of objects.
struct EditedLevel::Basis {
    Basis(std::shared_ptr<const Level> of, Edits made)
        : level(std::move(of)), edits(std::move(made)) {
        if (const auto* const editable = dynamic_cast<const Editable*>(level.get())) {
            lost = editable->lost_edits();
            return;
        }
        for (std::size_t index = 0; index < edits.size(); ++index) {
            lost.push_back({index, "This level has no cells."});
        }
    }

    [[nodiscard]] std::shared_ptr<const Scene> scene_of(ChunkCoord chunk) const {
        return *scenes.get(chunk, [&] { return level->build_chunk(chunk); });
    }

    std::shared_ptr<const Level> level;
    Edits edits;
    std::vector<LostEdit> lost;

    /// So that dragging an object does not generate its chunk again at every step.
    LruCache<ChunkCoord, std::shared_ptr<const Scene>> scenes{generated_chunks_kept};
};

EditedLevel::EditedLevel(std::shared_ptr<const Level> generated, std::shared_ptr<const Kit> kit)
    : EditedLevel(std::make_shared<const Basis>(std::move(generated), Edits()), std::move(kit)) {}

EditedLevel::EditedLevel(std::shared_ptr<const Basis> basis, std::shared_ptr<const Kit> kit)
    : Level(*basis->level), basis_(std::move(basis)), base_(*basis_->level), kit_(std::move(kit)) {}

std::shared_ptr<const EditedLevel> EditedLevel::with_edits(const Edits& edits,
                                                           std::set<ChunkCoord>* changed) const {
    Edits handed_on;
    std::vector<std::size_t> their_indices;
    for (std::size_t index = 0; index < edits.size(); ++index) {
        if (!std::holds_alternative<ObjectEdit>(edits[index])) {
            handed_on.push_back(edits[index]);
            their_indices.push_back(index);
        }
    }

    std::set<ChunkCoord> differing;
    std::shared_ptr<const Basis> basis = basis_;
    if (handed_on != basis_->edits) {
        const bool needs_chunks = changed != nullptr || !outcomes_.empty();
        const auto* const editable = as<Editable>();
        basis = std::make_shared<const Basis>(
            editable != nullptr ? editable->revised(handed_on, needs_chunks ? &differing : nullptr)
                                : basis_->level,
            handed_on);
    }

    EditedLevel level(basis, kit_);
    for (const LostEdit& lost : basis->lost) {
        level.lost_.push_back({their_indices[lost.index], lost.cause});
    }
    level.edit_objects(edits, outcomes_outside(differing));
    if (!level.lost_.empty()) {
        level.traits_.notices.push_back(describe_lost(level.lost_));
    }
    if (changed != nullptr) {
        changed->merge(differing);
        add_chunks_unlike(level, *changed);
        level.add_chunks_unlike(*this, *changed);
    }
    return std::make_shared<const EditedLevel>(std::move(level));
}

std::unique_ptr<Plan> EditedLevel::plan(const ChunkRange& chunks) const {
    std::unique_ptr<Plan> edited = base_.plan(chunks);
    for (const std::shared_ptr<const ObjectOutcome>& outcome : outcomes_) {
        const auto is_near = [&](const std::optional<Object>& it) {
            return it && (extent() || chunks.padded(1).contains(it->chunk));
        };
        if (is_near(outcome->taken) || is_near(outcome->added)) {
            edited->follow(*outcome, *kit_);
        }
    }
    return edited;
}

std::shared_ptr<const Scene> EditedLevel::build(ChunkCoord chunk, ChunkDetail detail) const {
    const auto changes = by_chunk_.find(chunk);
    if (changes == by_chunk_.end()) {
        return base_.build_chunk(chunk, detail);
    }
    const std::shared_ptr<const Scene> generated =
        detail == ChunkDetail::whole ? basis_->scene_of(chunk) : base_.build_chunk(chunk, detail);
    return std::make_shared<const Scene>(with_changes(*generated, changes->second, *kit_));
}

/// Those that still hold when some chunks have changed.
EditedLevel::OutcomesById EditedLevel::outcomes_outside(const std::set<ChunkCoord>& chunks) const {
    OutcomesById valid;
    for (const std::shared_ptr<const ObjectOutcome>& outcome : outcomes_) {
        const std::vector<ChunkCoord> read =
            chunks.empty() ? std::vector<ChunkCoord>() : chunks_read_for(outcome->edit);
        if (std::none_of(read.begin(), read.end(),
                         [&](ChunkCoord it) { return chunks.contains(it); })) {
            valid[outcome->edit.id] = outcome;
        }
    }
    return valid;
}

void EditedLevel::edit_objects(const Edits& edits, const OutcomesById& known) {
    // Chunk by chunk, so that each is generated about once.
    std::vector<std::pair<ChunkCoord, std::size_t>> unknown;
    std::vector<std::shared_ptr<const ObjectOutcome>> by_index(edits.size());
    for (std::size_t index = 0; index < edits.size(); ++index) {
        if (const auto* const edit = std::get_if<ObjectEdit>(&edits[index])) {
            const auto found = known.find(edit->id);
            if (found != known.end() && found->second->edit == *edit) {
                by_index[index] = found->second;
            } else {
                unknown.emplace_back(chunks_read_for(*edit).front(), index);
            }
        }
    }
    std::sort(unknown.begin(), unknown.end());
    for (const auto& [chunk, index] : unknown) {
        by_index[index] = std::make_shared<const ObjectOutcome>(
            resolve(std::get<ObjectEdit>(edits[index]), *kit_, extent(),
                    [&](ChunkCoord it) { return basis_->scene_of(it); }));
    }
    take_in(by_index);
}

/// Of two edits of one object, the later stands.
void EditedLevel::take_in(const std::vector<std::shared_ptr<const ObjectOutcome>>& by_index) {
    std::unordered_map<std::uint64_t, std::size_t> last;
    for (std::size_t index = 0; index < by_index.size(); ++index) {
        if (by_index[index] && by_index[index]->refusal.empty()) {
            last[by_index[index]->edit.id] = index;
        }
    }
    for (std::size_t index = 0; index < by_index.size(); ++index) {
        const std::shared_ptr<const ObjectOutcome>& outcome = by_index[index];
        if (!outcome) {
            continue;
        }
        if (!outcome->refusal.empty()) {
            lost_.push_back({index, outcome->refusal});
        } else if (last.at(outcome->edit.id) != index) {
            lost_.push_back({index, "A later edit is of the same object."});
            continue;
        }
        outcomes_.push_back(outcome);
        if (outcome->taken) {
            by_chunk_[outcome->taken->chunk].taken.insert(outcome->taken->instance.id);
        }
        if (outcome->added) {
            by_chunk_[outcome->added->chunk].added.push_back(*outcome->added);
        }
    }
    std::sort(lost_.begin(), lost_.end(),
              [](const LostEdit& a, const LostEdit& b) { return a.index < b.index; });
}

void EditedLevel::add_chunks_unlike(const EditedLevel& other, std::set<ChunkCoord>& chunks) const {
    for (const auto& [chunk, changes] : by_chunk_) {
        if (const auto found = other.by_chunk_.find(chunk);
            found == other.by_chunk_.end() || found->second != changes) {
            chunks.insert(chunk);
        }
    }
}

}  // namespace undercroft
