#include "generators/level/faults.h"

#include <fmt/core.h>

#include <algorithm>

namespace undercroft {

void Faults::add(Kind kind, const std::string& message, glm::dvec3 position) {
    constexpr std::ptrdiff_t most_of_a_kind = 5;
    ++count_;
    if (std::count_if(listed_.begin(), listed_.end(),
                      [&](const Fault& it) { return it.kind == kind; }) < most_of_a_kind) {
        listed_.push_back({kind,
                           fmt::format("{}, at {:.1f}, {:.1f}, {:.1f}.", message, position.x,
                                       position.y, position.z),
                           position});
    }
}

void Faults::take(const Faults& other, const std::string& preamble) {
    count_ += other.count_;
    for (const Fault& fault : other.listed_) {
        listed_.push_back({fault.kind, preamble + fault.message, fault.position});
    }
}

}  // namespace undercroft
