#pragma once

#include <string_view>

#include "engine/core/value.h"
#include "engine/scene/scene.h"
#include "generators/kit/placing.h"

namespace undercroft {

/// What an instance is, if the walker opens it or picks it up, in the words of docs/formats.md.
struct UseInWords {
    std::string_view opens;
    std::string_view key;  ///< It lasts as long as the scene.

    /// Sets those of the two that are not empty.
    void add_to(Value& record) const;
};

UseInWords use_in_words(const Instance& instance, const Scene& scene);

}  // namespace undercroft
