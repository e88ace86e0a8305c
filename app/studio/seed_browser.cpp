#include "app/studio/seed_browser.h"

namespace undercroft {
namespace {

/// A job stops after the seed that takes it past this.
constexpr double job_ms = 60;

}  // namespace

void SeedBrowser::update(const Blueprint& draft) {
    const std::uint64_t own = Seed::from_text(draft.recipe.seed).bits();
    const bool is_another_seed =
        std::exchange(of_.recipe.seed, draft.recipe.seed) != draft.recipe.seed;
    if (!of_.recipe.same_level(draft.recipe) || of_.kit != draft.kit) {
        if (of_.recipe.generator != draft.recipe.generator) {
            filter_.clear();
            query_ = {};
            metrics_.clear();
        }
        of_ = draft;
        study_ = std::make_shared<const SeedStudy>(draft);
        pictures_.clear();
        drawing_ = {};
        error_.clear();
        start_from(draft.recipe.seed == std::to_string(own) ? own : 0);
    } else if (is_another_seed && draft.recipe.seed == std::to_string(own) &&
               own - first_ >= measured_.size()) {
        start_from(own);
    }

    try {
        collect();
    } catch (const std::exception& failure) {
        error_ = failure.what();
        study_.reset();
    }
    if (study_) {
        start_jobs();
    }
}

void SeedBrowser::set_filter(const std::string& text) {
    filter_ = text;
    try {
        Query read;
        if (!metrics_.empty()) {
            read.add_conditions(Setting(text, "Filter"), metrics_);
        }
        // Only the seeds that a filter lets by are checked, so another filter must begin again.
        if (read.wants_playable) {
            measured_.clear();
            measuring_ = {};
        }
        query_.conditions = std::move(read.conditions);
        query_.wants_playable = read.wants_playable;
        error_.clear();
    } catch (const InputError& failure) {
        error_ = failure.what();
    }
    choose();
}

void SeedBrowser::set_order(const std::string& metric, bool is_ascending) {
    query_.order = metric;
    query_.is_ascending = is_ascending;
    choose();
}

void SeedBrowser::set_reach(std::uint64_t seeds) {
    reach_ = seeds;
    measuring_ = {};
    measured_.resize(std::min<std::size_t>(measured_.size(), seeds));
    choose();
}

void SeedBrowser::turn_page() {
    start_from(query_.order.empty() && shown_.size() == page_seeds ? shown_.back().seed + 1
                                                                   : first_ + reach_);
}

void SeedBrowser::start_from(std::uint64_t seed) {
    first_ = seed;
    measured_.clear();
    measuring_ = {};
    choose();
}

std::shared_ptr<const Image> SeedBrowser::picture_of(std::uint64_t seed) const {
    const auto found = pictures_.find(seed);
    return found != pictures_.end() ? found->second : nullptr;
}

void SeedBrowser::collect() {
    if (measuring_.valid() && is_ready(measuring_)) {
        const std::vector<SeedResult> batch = measuring_.get();
        measured_.insert(measured_.end(), batch.begin(), batch.end());
        if (metrics_.empty()) {
            metrics_ = batch.front().metrics.keys();
            set_filter(filter_);
        }
        choose();
    }
    if (drawing_.valid() && is_ready(drawing_)) {
        if (pictures_.size() > 8 * page_seeds) {
            std::erase_if(pictures_, [&](const auto& entry) {
                return std::none_of(shown_.begin(), shown_.end(),
                                    [&](const SeedResult& it) { return it.seed == entry.first; });
            });
        }
        pictures_.merge(drawing_.get());
    }
}

void SeedBrowser::start_jobs() {
    // In the seeds' own order, nothing after a full page could be shown.
    const bool is_page_full = query_.order.empty() && shown_.size() == page_seeds;
    if (!measuring_.valid() && measured_.size() < reach_ && !is_page_full) {
        measuring_ =
            workers_.submit([study = study_, query = query_, next = first_ + measured_.size(),
                             most = reach_ - measured_.size()] {
                std::vector<SeedResult> batch;
                for (const Stopwatch stopwatch;
                     batch.empty() || (batch.size() < most && stopwatch.elapsed_ms() < job_ms);) {
                    batch.push_back(study->examine(next + batch.size(), query));
                }
                return batch;
            });
    }

    std::vector<std::uint64_t> wanted;
    for (const SeedResult& specimen : shown_) {
        if (!pictures_.contains(specimen.seed)) {
            wanted.push_back(specimen.seed);
        }
    }
    if (!drawing_.valid() && !wanted.empty()) {
        drawing_ = workers_.submit([study = study_, wanted] {
            Pictures drawn;
            for (const Stopwatch stopwatch; drawn.empty() || (drawn.size() < wanted.size() &&
                                                              stopwatch.elapsed_ms() < job_ms);) {
                const std::uint64_t seed = wanted[drawn.size()];
                drawn[seed] = std::make_shared<const Image>(study->draw(seed, picture_pixels));
            }
            return drawn;
        });
    }
}

void SeedBrowser::choose() {
    std::vector<const SeedResult*> found;
    for (const SeedResult& specimen : measured_) {
        if (query_.accepts(specimen)) {
            found.push_back(&specimen);
        }
    }
    matches_ = found.size();
    const auto end =
        found.begin() + static_cast<std::ptrdiff_t>(std::min(page_seeds, found.size()));
    std::partial_sort(
        found.begin(), end, found.end(),
        [&](const SeedResult* a, const SeedResult* b) { return query_.comes_before(*a, *b); });
    shown_.clear();
    std::transform(found.begin(), end, std::back_inserter(shown_),
                   [](const SeedResult* it) { return *it; });
}

}  // namespace undercroft
