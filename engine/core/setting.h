#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/colour.h"
#include "engine/core/curve.h"
#include "engine/core/value.h"

namespace undercroft {

/// A value that a user wrote, and where they wrote it. Each reader returns a checked result or
/// throws an `InputError` such as `room.json: parameters.width: 900 is out of range...`.
///
/// It is lenient where the meaning is plain (numbers in quotes, any letter case in names, one item
/// for a list of one) and strict where it is not. It refers to the value, which must outlive it.
class Setting {
public:
    /// `source` is a file name or a command-line flag.
    Setting(const Value& value, std::string source) : value_(&value), source_(std::move(source)) {}

    [[nodiscard]] const Value& value() const { return *value_; }

    [[nodiscard]] double number(double min, double max) const;
    [[nodiscard]] float real(float min, float max) const;
    [[nodiscard]] int integer(int min, int max) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::size_t choice(const std::vector<std::string>& choices) const;
    [[nodiscard]] glm::dvec3 vector(double min, double max) const;
    [[nodiscard]] Colour colour() const;
    [[nodiscard]] Curve curve(float min, float max) const;
    [[nodiscard]] std::vector<Setting> list(std::size_t max_items) const;

    /// A record's member; nothing if it is absent. Null is not absence: JavaScript writes it for
    /// NaN.
    [[nodiscard]] std::optional<Setting> find(std::string_view key) const;
    [[nodiscard]] Setting require(std::string_view key) const;

    /// A record's member, or `otherwise` if it is absent.
    [[nodiscard]] float real_or(std::string_view key, float min, float max, float otherwise) const {
        const auto given = find(key);
        return given ? given->real(min, max) : otherwise;
    }
    [[nodiscard]] bool flag_or(std::string_view key, bool otherwise) const {
        const auto given = find(key);
        return given ? given->flag() : otherwise;
    }

    /// Refuses a record with any other key, or with one key spelt two ways.
    void allow_only(const std::vector<std::string>& keys) const;

    [[noreturn]] void fail(std::string_view cause) const;

private:
    [[nodiscard]] Setting child(const Value& value, std::string_view step) const;
    [[nodiscard]] double ranged(double min, double max, bool whole) const;
    void expect_record() const;

    const Value* value_;
    std::string source_;
    std::string path_;
};

/// Refuses a document that is plainly another program's, before its members are mistaken for ours.
/// `noun` is what it should be, `keys` are those that it may have, and `needed` is one that only a
/// slip would leave out.
void check_is_ours(const Setting& document, std::string_view noun,
                   const std::vector<std::string>& keys, std::string_view needed);

/// Checks a document's "format" and "version", where it states them.
void check_format(const Setting& document, std::string_view format, int newest_version);

}  // namespace undercroft
