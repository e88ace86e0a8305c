#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace undercroft {

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> words, std::string_view separator);

/// A finite decimal number, whatever the locale; nothing for any other text.
std::optional<double> parse_number(std::string_view text);

/// Whether two names differ only in letter case, spaces, hyphens and underscores.
bool same_name(std::string_view a, std::string_view b);

/// What names that are the same have in common.
std::string name_key(std::string_view name);

/// The one that `name` is most likely a slip for, if any is within two letters of it.
std::optional<std::string> nearest_name(std::string_view name, std::span<const std::string> names);

/// The end of a message about an unknown `name`: a suggestion, if one is near, and what is allowed.
std::string suggest(std::string_view name, std::span<const std::string> allowed);

/// A user's text for a message: in quotes, on one line, and cut short if it is long.
std::string quote(std::string_view text);

/// The words of a name, in lower case: `Barrel_large2` and `barrelLarge` give barrel and large.
std::vector<std::string> words_of(std::string_view name);

}  // namespace undercroft
