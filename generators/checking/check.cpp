#include "generators/checking/check.h"

#include "generators/checking/check_built.h"
#include "generators/checking/check_fit.h"
#include "generators/checking/check_land.h"
#include "generators/checking/check_play.h"
#include "generators/checking/check_town.h"
#include "generators/checking/check_world.h"

namespace undercroft {

Verdict check_level(const Subject& subject) {
    Verdict verdict{.metrics = measure(subject.layout)};
    if (subject.layout.heightfield) {
        verdict.land = measure_land(subject);
        check_land(subject, verdict.faults);
        if (!subject.layout.floors.empty()) {
            verdict.world = measure_world(subject.layout);
            check_ways(subject, verdict.faults);
            verdict.faults.take(check_level(depths_of(subject)).faults, "In the depths: ");
        }
        return verdict;
    }
    if (subject.layout.town) {
        verdict.town = measure_town(*subject.layout.town);
        check_quad_grid(subject, verdict.faults);
        check_streets(subject, verdict.faults);
        return verdict;
    }
    check_fit(subject, verdict.faults);
    check_built(subject, verdict.faults);
    check_play(subject, verdict.faults);
    return verdict;
}

}  // namespace undercroft
