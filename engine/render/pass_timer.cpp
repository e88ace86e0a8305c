#include "engine/render/pass_timer.h"

namespace undercroft {

void PassTimer::begin_frame(bool is_on) {
    end();
    is_on_ = is_on;
    frame_ = (frame_ + 1) % frames_.size();
    for (std::size_t pass = 0; pass < times_.size(); ++pass) {
        Reading& reading = frames_.at(frame_).at(pass);
        GLuint64 nanoseconds = 0;
        if (reading.cpu_ms) {
            glGetQueryObjectui64v(reading.query.name(), GL_QUERY_RESULT, &nanoseconds);
        }
        times_.at(pass) = {std::exchange(reading.cpu_ms, {}).value_or(0),
                           finishes_each_ ? std::exchange(reading.waited_ms, 0)
                                          : static_cast<float>(nanoseconds) / 1e6F};
    }
}

void PassTimer::begin(Pass pass) {
    end();
    if (is_on_) {
        under_way_ = &frames_.at(frame_).at(static_cast<std::size_t>(pass));
        glBeginQuery(GL_TIME_ELAPSED, under_way_->query.name());
        stopwatch_ = {};
    }
}

void PassTimer::end() {
    if (Reading* const reading = std::exchange(under_way_, nullptr)) {
        reading->cpu_ms = static_cast<float>(stopwatch_.elapsed_ms());
        glEndQuery(GL_TIME_ELAPSED);
        if (finishes_each_) {
            glFinish();
            reading->waited_ms =
                static_cast<float>(stopwatch_.elapsed_ms()) - reading->cpu_ms.value();
        }
    }
}

}  // namespace undercroft
