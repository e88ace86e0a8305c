#pragma once

#include <functional>
#include <string>

#include "engine/scene/scene.h"

namespace undercroft {

/// A limit on the total of something over many chunks. Given them in a random order, it refuses as
/// soon as those so far show that the total is well over, without waiting for the rest.
class Quota {
public:
    using Count = std::function<std::size_t(const Scene&)>;

    /// `things` is a plural noun, and `remedy` a sentence.
    Quota(std::size_t limit, const char* things, const char* remedy, Count count)
        : limit_(limit), things_(things), remedy_(remedy), count_(std::move(count)) {}

    /// Takes in one more of `chunks` scenes. Throws an `InputError` with the limit.
    void add(const Scene& scene, std::size_t chunks);

private:
    std::size_t limit_;
    const char* things_;
    const char* remedy_;
    Count count_;
    double seen_ = 0;
    double sum_ = 0;
    double sum_of_squares_ = 0;
};

}  // namespace undercroft
