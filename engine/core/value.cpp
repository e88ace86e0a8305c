#include "engine/core/value.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace undercroft {

Value::Value(float number) : kind_(Kind::number) {
    std::array<char, 32> digits{};
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    std::from_chars(digits.data(), end, number_);
}

Value::Value(glm::vec3 vector) : Value(list({vector.x, vector.y, vector.z})) {}

Value::Value(glm::dvec3 vector) : Value(list({vector.x, vector.y, vector.z})) {}

Value Value::list(std::vector<Value> items) {
    Value value;
    value.kind_ = Kind::list;
    value.items_ = std::move(items);
    return value;
}

Value Value::record(std::initializer_list<std::pair<std::string_view, Value>> members) {
    Value value;
    value.kind_ = Kind::record;
    for (const auto& [key, member] : members) {
        value.set(key, member);
    }
    return value;
}

const Value& Value::operator[](std::string_view key) const {
    static const Value missing;
    const std::size_t index = index_of(key);
    return index < keys_.size() ? items_[index] : missing;
}

void Value::set(std::string_view key, Value value) {
    const std::size_t index = index_of(key);
    if (index == keys_.size()) {
        keys_.emplace_back(key);
        items_.emplace_back();
    }
    items_[index] = std::move(value);
}

void Value::erase(std::string_view key) {
    const std::size_t index = index_of(key);
    if (index < keys_.size()) {
        keys_.erase(keys_.begin() + static_cast<std::ptrdiff_t>(index));
        items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

// Not defaulted, because Clang 14 crashes on a defaulted comparison of a recursive type.
bool Value::operator==(const Value& other) const {
    return kind_ == other.kind_ && number_ == other.number_ && text_ == other.text_ &&
           items_ == other.items_ && keys_ == other.keys_;
}

std::size_t Value::index_of(std::string_view key) const {
    return static_cast<std::size_t>(std::find(keys_.begin(), keys_.end(), key) - keys_.begin());
}

}  // namespace undercroft
