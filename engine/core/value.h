#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/vectors.h"

namespace undercroft {

/// A tree of plain data with JSON's shapes: the common form of parameters, recipes and manifests.
/// Records keep their keys in order. To read one that a user wrote, wrap it in a `Setting`.
class Value {
public:
    enum class Kind { null, flag, number, text, list, record };

    Value() = default;
    Value(bool flag) : kind_(Kind::flag), number_(flag ? 1 : 0) {}
    Value(double number) : kind_(Kind::number), number_(number) {}
    Value(std::integral auto number) : Value(static_cast<double>(number)) {}
    Value(std::string text) : kind_(Kind::text), text_(std::move(text)) {}
    Value(const char* text) : Value(std::string(text)) {}

    /// Takes the shortest decimal that gives the float back, so that 0.1F is written as 0.1.
    Value(float number);
    Value(glm::vec3 vector);
    Value(glm::dvec3 vector);

    static Value list(std::vector<Value> items = {});
    static Value record(std::initializer_list<std::pair<std::string_view, Value>> members = {});

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] bool flag() const { return number_ != 0; }
    [[nodiscard]] double number() const { return number_; }
    [[nodiscard]] const std::string& text() const { return text_; }

    /// A list's items, or a record's values in the order of `keys`.
    [[nodiscard]] const std::vector<Value>& items() const { return items_; }
    [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }

    /// A record's member, or a null value if it has none of that name.
    [[nodiscard]] const Value& operator[](std::string_view key) const;

    void append(Value item) { items_.push_back(std::move(item)); }
    void set(std::string_view key, Value value);
    void erase(std::string_view key);

    bool operator==(const Value& other) const;

private:
    [[nodiscard]] std::size_t index_of(std::string_view key) const;

    Kind kind_ = Kind::null;
    double number_ = 0;
    std::string text_;
    std::vector<Value> items_;
    std::vector<std::string> keys_;
};

}  // namespace undercroft
