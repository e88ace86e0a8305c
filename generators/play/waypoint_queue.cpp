#include "generators/play/waypoint_queue.h"

namespace undercroft {

WaypointQueue::WaypointQueue(Itinerary itinerary)
    : itinerary_(std::make_shared<Itinerary>(std::move(itinerary))) {
    begin((*itinerary_)());
}

std::optional<glm::dvec3> WaypointQueue::next() const {
    return left_.empty() ? std::nullopt : std::optional(left_.back());
}

void WaypointQueue::pass() {
    left_.pop_back();
    if (left_.empty()) {
        begin(coming_.get());
    }
}

void WaypointQueue::begin(Leg leg) {
    left_.assign(leg.waypoints.rbegin(), leg.waypoints.rend());
    if (!left_.empty()) {
        news_.push_back(std::move(leg.news));
        coming_ = thread_->submit([itinerary = itinerary_] { return (*itinerary)(); });
    }
}

}  // namespace undercroft
