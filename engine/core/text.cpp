#include "engine/core/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace undercroft {
namespace {

/// Levenshtein's distance, a row at a time.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string join(std::span<const std::string> words, std::string_view separator) {
    std::string joined;
    for (std::size_t i = 0; i < words.size(); ++i) {
        joined += i == 0 ? std::string_view() : separator;
        joined += words[i];
    }
    return joined;
}

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }

    double number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::string name_key(std::string_view name) {
    std::string key = lower_case(trim(name));
    std::erase_if(key, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return key;
}

bool same_name(std::string_view a, std::string_view b) {
    return a == b || name_key(a) == name_key(b);
}

std::optional<std::string> nearest_name(std::string_view name, std::span<const std::string> names) {
    const std::string key = name_key(name.substr(0, 64));
    std::size_t least = std::min<std::size_t>(key.size(), 3);
    std::optional<std::string> nearest;
    for (const std::string& candidate : names) {
        if (const std::size_t distance = edit_distance(key, name_key(candidate));
            distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string suggest(std::string_view name, std::span<const std::string> allowed) {
    const std::optional<std::string> nearest = nearest_name(name, allowed);
    return (nearest ? "Did you mean " + quote(*nearest) + "? " : "") +
           "Allowed: " + (allowed.empty() ? "nothing" : join(allowed, ", ")) + ".";
}

std::string quote(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length < text.size() && length > 0 && (text[length] & 0xC0) == 0x80) {
        --length;  // Never cut inside a UTF-8 sequence.
    }

    std::string quoted = "\"";
    for (const char letter : text.substr(0, length)) {
        quoted += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return quoted + (length < text.size() ? "...\"" : "\"");
}

std::vector<std::string> words_of(std::string_view name) {
    const auto is_small = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) > 127;
    };
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };

    std::vector<std::string> words(1);
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool is_letter = is_small(name[i]) || is_capital(name[i]);
        if (!is_letter || (i > 0 && is_capital(name[i]) && is_small(name[i - 1]))) {
            words.emplace_back();
        }
        words.back() += is_letter ? lower_case(name.substr(i, 1)) : "";
    }
    std::erase(words, "");
    return words;
}

}  // namespace undercroft
