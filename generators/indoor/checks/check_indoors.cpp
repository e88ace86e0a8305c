#include "generators/indoor/checks/check_built.h"
#include "generators/indoor/checks/check_fit.h"
#include "generators/indoor/checks/check_play.h"

namespace undercroft {

void IndoorPlan::check(const CheckInput& built, Faults& faults) const {
    check_fit({built, *this}, faults);
    check_built({built, *this}, faults);
    check_routes(built, faults);
}

void IndoorPlan::check_routes(const CheckInput& built, Faults& faults) const {
    CheckInputWith<IndoorPlan> subject{built, *this};
    // Any part of an endless level is connected, so any door of it will do to start from.
    if (!doors.empty() && !built.region.contains(ChunkCoord::containing(built.start))) {
        subject.start = built.in_world(doors.front().place.middle());
    }
    check_play(subject, faults);
}

}  // namespace undercroft
