#pragma once

#include <string>
#include <string_view>

namespace undercroft {

/// Turns a text file's bytes into UTF-8 with "\n" line ends. It reads UTF-8 and UTF-16, with or
/// without a byte-order mark, and takes anything else for Windows-1252.
std::string decode_text(std::string_view bytes);

bool is_utf8(std::string_view bytes);

}  // namespace undercroft
