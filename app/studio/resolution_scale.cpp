#include "app/studio/resolution_scale.h"

#include <algorithm>

namespace undercroft {
namespace {

constexpr int fewest_eighths = 3;

/// Down to half the resolution, sharpness is given up for 30 frames a second. Any less is so coarse
/// that it is only for frames that would crawl.
double slowest_ms(int eighths) {
    return eighths > 4 ? 25 : 200;
}

/// It goes up only if the next scale would leave this much to spare, so that it does not hunt.
constexpr double headroom = 0.85;

/// One slow frame is a shader being compiled or a level arriving, and proves nothing.
constexpr int frames_to_go_down = 2;
constexpr int frames_to_go_up = 6;

}  // namespace

void ResolutionScale::learn(double draw_ms) {
    const auto cost_at = [&](int eighths) {
        return draw_ms * (eighths * eighths) / (eighths_ * eighths_);
    };
    if (draw_ms > slowest_ms(eighths_)) {
        leaning_ = std::min(leaning_, 0) - 1;
    } else {
        leaning_ = cost_at(eighths_ + 1) < slowest_ms(eighths_ + 1) * headroom
                       ? std::max(leaning_, 0) + 1
                       : 0;
    }

    if (leaning_ <= -frames_to_go_down) {
        int next = eighths_;
        while (next > fewest_eighths && cost_at(next) > slowest_ms(next)) {
            --next;
        }
        eighths_ = next;
        leaning_ = 0;
    } else if (leaning_ >= frames_to_go_up) {
        eighths_ = std::min(eighths_ + 1, whole);
        leaning_ = 0;
    }
}

}  // namespace undercroft
