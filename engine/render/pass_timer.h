#pragma once

#include "engine/core/stopwatch.h"
#include "engine/render/frame.h"
#include "engine/render/gl_handle.h"

namespace undercroft {

/// Times each pass on the CPU and on the GPU. Answers are fetched two frames late, so that asking
/// never stalls the GPU.
class PassTimer {
public:
    /// A software renderer draws all of a frame's passes together, unless it is made to finish
    /// each.
    explicit PassTimer(bool finishes_each) : finishes_each_(finishes_each) {}

    /// While it is off, the other calls do nothing.
    void begin_frame(bool is_on);

    /// Ends the pass before. Each may begin once in a frame.
    void begin(Pass pass);
    void end();

    [[nodiscard]] const PassTimes& times() const { return times_; }

private:
    struct Reading {
        GlQuery query;
        std::optional<float> cpu_ms;  ///< Nothing if the pass was not drawn.
        float waited_ms = 0;
    };

    std::array<std::array<Reading, pass_names.size()>, 2> frames_;
    bool finishes_each_;
    std::size_t frame_ = 0;
    bool is_on_ = false;
    Reading* under_way_ = nullptr;
    Stopwatch stopwatch_;
    PassTimes times_{};
};

}  // namespace undercroft
