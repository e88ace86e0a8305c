#pragma once

#include "engine/core/setting.h"

namespace undercroft {

/// A seed, and what its level amounts to.
struct SeedResult {
    std::uint64_t seed = 0;
    Value metrics;
    std::optional<bool> is_playable;  ///< Whether it passes `check`, if that has been run.
};

/// Which seeds are wanted, and in what order.
struct Query {
    struct Condition {
        std::string metric;
        bool if_less = false;
        bool if_equal = false;
        bool if_more = false;
        double value = 0;
    };

    /// Adds conditions such as "loops>=3, playable and at most 2 dead ends". `metrics` are the
    /// names that they may use. Throws `InputError`.
    void add_conditions(const Setting& text, const std::vector<std::string>& metrics);

    [[nodiscard]] bool accepts_metrics(const SeedResult& specimen) const;
    [[nodiscard]] bool accepts(const SeedResult& specimen) const {
        return accepts_metrics(specimen) &&
               (!wants_playable || specimen.is_playable.value_or(false));
    }

    /// By `order`, and then by seed.
    [[nodiscard]] bool comes_before(const SeedResult& a, const SeedResult& b) const;

    /// A few words for under a picture: first the metrics that it names, and then those that vary
    /// most from seed to seed.
    [[nodiscard]] std::vector<std::string> captions_of(const SeedResult& specimen,
                                                       std::size_t count) const;

    std::vector<Condition> conditions;
    bool wants_playable = false;
    std::string order;  ///< A metric, or empty for the seeds' own order.
    bool is_ascending = false;
};

}  // namespace undercroft
