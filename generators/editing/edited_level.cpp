#include "generators/editing/edited_level.h"

#include <fmt/core.h>

#include <unordered_map>

#include "engine/core/recent.h"
#include "generators/editing/objects.h"

namespace undercroft {
namespace {

constexpr std::size_t generated_chunks_kept = 16;

/// The level as its generator makes it, with the edits that are not of objects.
struct Basis {
    Basis(std::shared_ptr<const Level> of, Edits made, bool takes_them)
        : level(std::move(of)), edits(std::move(made)), lost(level->lost_edits()) {
        for (std::size_t index = 0; !takes_them && index < edits.size(); ++index) {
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
    Recent<ChunkCoord, std::shared_ptr<const Scene>> scenes{generated_chunks_kept};
};

class EditedLevel final : public Level {
public:
    EditedLevel(std::shared_ptr<const Basis> basis, std::shared_ptr<const Kit> kit)
        : basis_(std::move(basis)), base_(*basis_->level), kit_(std::move(kit)) {}

    [[nodiscard]] std::optional<ChunkRange> extent() const override { return base_.extent(); }
    [[nodiscard]] bool is_loaded_whole() const override { return base_.is_loaded_whole(); }
    [[nodiscard]] int load_radius() const override { return base_.load_radius(); }
    [[nodiscard]] bool has_details() const override { return base_.has_details(); }
    [[nodiscard]] Start start() const override { return base_.start(); }
    [[nodiscard]] std::optional<glm::dvec3> exit() const override { return base_.exit(); }
    [[nodiscard]] int floor_count() const override { return base_.floor_count(); }
    [[nodiscard]] bool has_roof() const override { return base_.has_roof(); }
    [[nodiscard]] float roof_height() const override { return base_.roof_height(); }
    [[nodiscard]] std::vector<Map> maps() const override { return base_.maps(); }
    [[nodiscard]] const Atlas* atlas() const override { return base_.atlas(); }
    [[nodiscard]] std::optional<Cells> cells() const override { return base_.cells(); }
    [[nodiscard]] std::vector<LostEdit> lost_edits() const override { return lost_; }
    void record(Timeline& timeline) const override { base_.record(timeline); }

    [[nodiscard]] Aim aim(const Ray& ray, const ChunkRange& chunks) const override {
        return base_.aim(ray, chunks);
    }

    [[nodiscard]] std::shared_ptr<const Scene> build_chunk(ChunkCoord chunk) const override {
        return build_in_detail(chunk, ChunkDetail::whole);
    }

    [[nodiscard]] std::shared_ptr<const Scene> build_in_detail(ChunkCoord chunk,
                                                               ChunkDetail detail) const override {
        const auto changes = by_chunk_.find(chunk);
        if (changes == by_chunk_.end()) {
            return base_.build_in_detail(chunk, detail);
        }
        const std::shared_ptr<const Scene> generated = detail == ChunkDetail::whole
                                                           ? basis_->scene_of(chunk)
                                                           : base_.build_in_detail(chunk, detail);
        return std::make_shared<const Scene>(with_changes(*generated, changes->second, *kit_));
    }

    [[nodiscard]] Layout layout(const ChunkRange& chunks) const override {
        Layout layout = base_.layout(chunks);
        for (const std::shared_ptr<const ObjectOutcome>& outcome : outcomes_) {
            const auto is_near = [&](const std::optional<Object>& it) {
                return it && (extent() || chunks.padded(1).contains(it->chunk));
            };
            if (is_near(outcome->taken) || is_near(outcome->added)) {
                follow_in_plan(*outcome, *kit_, layout);
            }
        }
        return layout;
    }

    [[nodiscard]] Notices notices() const override {
        Notices all = base_.notices();
        if (!lost_.empty()) {
            all.push_back(fmt::format(
                "edits[{}] does not apply{}. {} Such edits are kept, and apply again when they "
                "can.",
                lost_.front().index,
                lost_.size() > 1 ? fmt::format(", nor {} {} more", lost_.size() > 2 ? "do" : "does",
                                               lost_.size() - 1)
                                 : "",
                lost_.front().cause));
        }
        return all;
    }

    [[nodiscard]] std::shared_ptr<const Level> revised(
        const Edits& edits, std::set<ChunkCoord>* changed) const override {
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
            const std::shared_ptr<const Level> next =
                base_.revised(handed_on, needs_chunks ? &differing : nullptr);
            basis = std::make_shared<const Basis>(next ? next : basis_->level, std::move(handed_on),
                                                  next != nullptr);
        }

        const auto level = std::make_shared<EditedLevel>(basis, kit_);
        for (const LostEdit& lost : basis->lost) {
            level->lost_.push_back({their_indices[lost.index], lost.cause});
        }
        level->edit_objects(edits, outcomes_outside(differing));
        if (changed != nullptr) {
            changed->merge(differing);
            add_chunks_unlike(*level, *changed);
            level->add_chunks_unlike(*this, *changed);
        }
        return level;
    }

private:
    using OutcomesById = std::unordered_map<std::uint64_t, std::shared_ptr<const ObjectOutcome>>;

    /// Those that still hold when some chunks have changed.
    [[nodiscard]] OutcomesById outcomes_outside(const std::set<ChunkCoord>& chunks) const {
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

    void edit_objects(const Edits& edits, const OutcomesById& known) {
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
    void take_in(const std::vector<std::shared_ptr<const ObjectOutcome>>& by_index) {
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

    void add_chunks_unlike(const EditedLevel& other, std::set<ChunkCoord>& chunks) const {
        for (const auto& [chunk, changes] : by_chunk_) {
            if (const auto found = other.by_chunk_.find(chunk);
                found == other.by_chunk_.end() || found->second != changes) {
                chunks.insert(chunk);
            }
        }
    }

    std::shared_ptr<const Basis> basis_;
    const Level& base_;
    std::shared_ptr<const Kit> kit_;
    std::vector<std::shared_ptr<const ObjectOutcome>> outcomes_;
    std::map<ChunkCoord, ChunkChanges> by_chunk_;
    std::vector<LostEdit> lost_;
};

}  // namespace

std::shared_ptr<const Level> edited_level(const std::shared_ptr<const Level>& generated,
                                          std::shared_ptr<const Kit> kit, const Edits& edits) {
    return EditedLevel(std::make_shared<const Basis>(generated, Edits(), true), std::move(kit))
        .with_edits(edits);
}

}  // namespace undercroft
