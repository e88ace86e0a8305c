#pragma once

#include "app/search/seed_study.h"
#include "app/studio/studio.h"

namespace undercroft {

/// The seeds from the present one onward, measured and drawn in the background, and filtered and
/// sorted at once.
class SeedBrowser {
public:
    static constexpr std::size_t page_seeds = 24;
    static constexpr int picture_pixels = 200;

    /// Call it once a frame while it is shown. It starts again when the settings change.
    void update(const Blueprint& draft);

    /// A filter that cannot be read is an `error`, and the last good one stays.
    void set_filter(const std::string& text);
    void set_order(const std::string& metric, bool is_ascending);

    /// How many seeds it looks through.
    void set_reach(std::uint64_t seeds);

    /// Goes on to the seeds after those that are shown, or if they are sorted, after its reach.
    void turn_page();
    void start_from(std::uint64_t seed);

    [[nodiscard]] const std::vector<SeedResult>& shown() const { return shown_; }

    /// Null until it has been drawn.
    [[nodiscard]] std::shared_ptr<const Image> picture_of(std::uint64_t seed) const;

    [[nodiscard]] const std::vector<std::string>& metrics() const { return metrics_; }
    [[nodiscard]] const Query& query() const { return query_; }
    [[nodiscard]] const std::string& filter() const { return filter_; }
    [[nodiscard]] const std::string& error() const { return error_; }
    [[nodiscard]] std::uint64_t first() const { return first_; }
    [[nodiscard]] std::uint64_t reach() const { return reach_; }
    [[nodiscard]] std::size_t searched() const { return measured_.size(); }
    [[nodiscard]] std::size_t matches() const { return matches_; }
    [[nodiscard]] bool is_busy() const { return measuring_.valid() || drawing_.valid(); }

private:
    using Pictures = std::map<std::uint64_t, std::shared_ptr<const Image>>;

    void collect();
    void start_jobs();
    void choose();

    Blueprint of_;
    std::shared_ptr<const SeedStudy> study_;  ///< Null once it has failed.
    std::uint64_t first_ = 0;
    std::uint64_t reach_ = 1000;
    std::vector<SeedResult> measured_;
    std::vector<std::string> metrics_;

    std::string filter_;
    Query query_;
    std::string error_;
    std::vector<SeedResult> shown_;
    std::size_t matches_ = 0;
    Pictures pictures_;

    std::future<std::vector<SeedResult>> measuring_;
    std::future<Pictures> drawing_;
    ThreadPool workers_{2};
};

}  // namespace undercroft
