#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "engine/core/value.h"

namespace undercroft {

/// Reads JSON as people type it: in any encoding that `decode_text` knows, with comments and
/// trailing commas. Whole numbers too large for a double come back as text, with every digit.
/// Throws an `InputError` that starts with `source` and gives the line.
///
/// The top object's members for which `skip` returns true are checked but not kept.
Value parse_json(std::string_view bytes, const std::string& source,
                 const std::function<bool(std::string_view key)>& skip = {});

/// JSON on one line.
std::string compact_json(const Value& value);

/// Indented JSON that ends with a line break. Short lists and objects stay on one line.
std::string pretty_json(const Value& value);

/// The same, with the comments of an `earlier` text of that record, each beside what it was beside.
/// That text is empty, or is one that `parse_json` accepts.
std::string pretty_json_with_comments(const Value& record, std::string_view earlier);

/// What was typed as a setting's value: JSON if it is a list or a record, and otherwise text.
Value typed_value(std::string_view text, const std::string& source);

}  // namespace undercroft
