#include <fmt/core.h>

#include "engine/core/encoding.h"
#include "engine/core/json_text.h"

namespace undercroft {
namespace {

constexpr std::size_t line_width = 160;

std::string json_string(const std::string& text) {
    std::string quoted = "\"";
    for (const char letter : is_utf8(text) ? text : decode_text(text)) {
        if (static_cast<unsigned char>(letter) < ' ') {
            quoted += fmt::format("\\u{:04x}", static_cast<int>(letter));
        } else {
            quoted += letter == '"' || letter == '\\' ? "\\" : "";
            quoted += letter;
        }
    }
    return quoted + '"';
}

/// Writes a list or record with `write_item`, given what goes after the opening bracket, between
/// items, and before the closing bracket.
template <typename WriteItem>
std::string container(const Value& value, const std::string& first, const std::string& between,
                      const std::string& last, WriteItem write_item) {
    const bool is_record = value.kind() == Value::Kind::record;
    std::string json = is_record ? "{" : "[";
    for (std::size_t i = 0; i < value.items().size(); ++i) {
        json += i == 0 ? first : between;
        json += is_record ? json_string(value.keys()[i]) + ": " : "";
        json += write_item(value.items()[i]);
    }
    return json + last + (is_record ? "}" : "]");
}

}  // namespace

std::string indented_json(const Value& value, const std::string& margin) {
    std::string line = compact_json(value);
    if (value.items().empty() || (!margin.empty() && margin.size() + line.size() <= line_width)) {
        return line;
    }
    const std::string inner = margin + "  ";
    return container(value, "\n" + inner, ",\n" + inner, "\n" + margin,
                     [&](const Value& item) { return indented_json(item, inner); });
}

std::string compact_json(const Value& value) {
    switch (value.kind()) {
        case Value::Kind::null:
            return "null";
        case Value::Kind::flag:
            return value.flag() ? "true" : "false";
        case Value::Kind::number:
            return value.number() == 0 ? "0" : fmt::format("{}", value.number());
        case Value::Kind::text:
            return json_string(value.text());
        case Value::Kind::list:
        case Value::Kind::record:
            break;
    }
    return container(value, "", ", ", "", compact_json);
}

std::string pretty_json(const Value& value) {
    return indented_json(value, "") + "\n";
}

}  // namespace undercroft
