#pragma once

#include <future>
#include <memory>
#include <optional>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/thread_pool.h"
#include "generators/level/itinerary.h"

namespace undercroft {

/// Hands out an itinerary's waypoints one at a time. The next leg is planned on a thread of its
/// own while this one is walked.
class WaypointQueue {
public:
    explicit WaypointQueue(Itinerary itinerary);

    /// Nothing once the itinerary has ended.
    [[nodiscard]] std::optional<glm::dvec3> next() const;
    void pass();

    /// Of the legs that have begun since the last call.
    Notices take_news() { return std::exchange(news_, {}); }

private:
    void begin(Leg leg);

    std::shared_ptr<Itinerary> itinerary_;
    std::vector<glm::dvec3> left_;  ///< The next is the last.
    Notices news_;
    std::future<Leg> coming_;
    std::unique_ptr<ThreadPool> thread_ = std::make_unique<ThreadPool>(1);
};

}  // namespace undercroft
