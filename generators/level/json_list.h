#pragma once

#include <fmt/core.h>

#include <string_view>

#include "engine/core/json.h"
#include "engine/core/sink.h"

namespace undercroft {

/// Writes a list member, an item to a line. One that gets no items is left out.
class JsonList {
public:
    JsonList(const Sink& write, std::string_view key) : write_(write), key_(key) {}

    void add(std::string_view json) {
        write_(is_open_ ? ",\n    " : fmt::format(",\n  \"{}\": [\n    ", key_));
        write_(json);
        is_open_ = true;
    }
    void add(const Value& item) { add(std::string_view(compact_json(item))); }

    void close() const { write_(is_open_ ? "\n  ]" : ""); }

private:
    const Sink& write_;
    std::string_view key_;
    bool is_open_ = false;
};

/// To a hundredth of a millimetre, which drops the noise in a float's last digits.
inline glm::dvec3 to_five_places(glm::dvec3 vector) {
    return glm::round(vector * 1e5) / 1e5;
}

inline Value pair_value(glm::vec2 point) {
    return Value::list({double{point.x}, double{point.y}});
}

}  // namespace undercroft
