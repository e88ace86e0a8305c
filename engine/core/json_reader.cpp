#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "engine/core/encoding.h"
#include "engine/core/error.h"
#include "engine/core/json_text.h"
#include "engine/core/text.h"

namespace undercroft {
namespace {

using Json = nlohmann::json;

constexpr std::size_t max_depth = 32;
/// A recipe's 50,000 edits have up to 16 each.
constexpr std::size_t max_values = 1'000'000;
constexpr std::size_t max_members = 1000;
constexpr std::int64_t largest_exact_number = std::int64_t{1} << 53;

/// Overwrites with a space, so that the parser's line and column numbers stay true.
void blank_trailing_commas(std::string& text) {
    std::size_t comma = std::string::npos;
    for (std::size_t at = 0; at < text.size(); at = end_of_span(text, at) + 1) {
        const char letter = text[at];
        if ((letter == '}' || letter == ']') && comma != std::string::npos) {
            text[comma] = ' ';
        }
        if (letter != ' ' && letter != '\t' && letter != '\n' && letter != '/') {
            comma = letter == ',' ? at : std::string::npos;
        }
    }
}

/// Builds a `Value` from the parser's events.
class Builder final : public Json::json_sax_t {
public:
    Builder(std::string source, std::function<bool(std::string_view)> skip)
        : source_(std::move(source)), skip_(std::move(skip)) {}

    Value take() { return std::move(result_); }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool string(std::string& text) override { return add(std::move(text)); }
    bool binary(Json::binary_t& /*bytes*/) override { return false; }
    bool number_float(double number, const std::string& digits) override {
        const bool overflowed = digits.find_first_of(".eE") == std::string::npos;
        return add(overflowed ? Value(digits) : Value(number));
    }
    bool number_integer(std::int64_t number) override {
        return add(number < -largest_exact_number ? Value(std::to_string(number)) : Value(number));
    }
    bool number_unsigned(std::uint64_t number) override {
        return add(number > largest_exact_number ? Value(std::to_string(number)) : Value(number));
    }

    bool start_object(std::size_t /*size*/) override { return open(Value::record()); }
    bool start_array(std::size_t /*size*/) override { return open(Value::list()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        const std::vector<std::string>& keys = open_.back().value.keys();
        if (std::find(keys.begin(), keys.end(), name) != keys.end()) {
            fail(quote(name) + " is given twice. Keep one.");
        }
        if (keys.size() >= max_members) {
            fail(fmt::format("an object has more than the limit of {} keys.", max_members));
        }
        if (open_.size() == 1) {
            skipping_ = skip_ && skip_(name);
        }
        open_.back().key = std::move(name);
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        // "[json.exception.parse_error.101] parse error at line 1, column 2: ...; last read: ..."
        std::string_view cause = error.what();
        const std::size_t place = cause.find("at line");
        cause.remove_prefix(place != std::string_view::npos ? place : cause.find(']') + 2);
        cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 200));
        const bool is_bare_word = cause.ends_with("invalid literal");
        fail(
            fmt::format("not valid JSON {}.{}", cause,
                        is_bare_word ? " Text needs double quotes, and NaN is not a number." : ""));
    }

private:
    struct Open {
        Value value;
        std::string key;
    };

    [[noreturn]] void fail(const std::string& cause) const {
        throw InputError(source_ + ": " + cause);
    }

    bool open(Value container) {
        if (open_.size() >= max_depth) {
            fail(fmt::format("nested deeper than the limit of {} levels.", max_depth));
        }
        open_.push_back({std::move(container), {}});
        return true;
    }

    bool close() {
        Value finished = std::move(open_.back().value);
        open_.pop_back();
        return add(std::move(finished));
    }

    bool add(Value value) {
        if (open_.empty()) {
            result_ = std::move(value);
        } else if (skipping_) {
            return true;
        } else if (++count_ > max_values) {
            fail(fmt::format("holds more than the limit of {} values.", max_values));
        } else if (open_.back().value.kind() == Value::Kind::list) {
            open_.back().value.append(std::move(value));
        } else {
            open_.back().value.set(open_.back().key, std::move(value));
        }
        return true;
    }

    std::string source_;
    std::function<bool(std::string_view)> skip_;
    std::vector<Open> open_;
    Value result_;
    std::size_t count_ = 0;
    bool skipping_ = false;
};

}  // namespace

std::size_t end_of_span(std::string_view text, std::size_t at) {
    if (text[at] == '"') {
        for (++at; at < text.size() && text[at] != '"'; ++at) {
            at += text[at] == '\\' ? 1 : 0;
        }
    } else if (text.substr(at, 2) == "//") {
        at = std::min(text.find('\n', at), text.size());
    } else if (text.substr(at, 2) == "/*") {
        at = std::min(text.find("*/", at + 2), text.size()) + 1;
    }
    return at;
}

Value parse_json(std::string_view bytes, const std::string& source,
                 const std::function<bool(std::string_view)>& skip) {
    std::string text = decode_text(bytes);
    if (trim(text).empty()) {
        throw InputError(source + ": it is empty. Expected JSON.");
    }
    blank_trailing_commas(text);

    Builder builder(source, skip);
    Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
    return builder.take();
}

Value typed_value(std::string_view text, const std::string& source) {
    text = trim(text);
    return text.starts_with('[') || text.starts_with('{') ? parse_json(text, source)
                                                          : Value(std::string(text));
}

}  // namespace undercroft
