#include "engine/core/encoding.h"

#include <array>

namespace undercroft {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

bool is_surrogate(char32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

void append_utf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> lead_marks{0x00, 0xC0, 0xE0, 0xF0};
    const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(lead_marks[trailing] | (code >> (6 * trailing)));
    for (int i = trailing - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8 | second : second << 8 | first;
    };

    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >> 10 == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
        }
        append_utf8(text, is_surrogate(code) ? replacement_character : code);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    // Bytes 0x80 to 0x9F; all others are their own code points.
    constexpr std::u16string_view specials =
        u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    std::string text;
    for (const char byte : bytes) {
        const auto code = static_cast<unsigned char>(byte);
        append_utf8(text, code >= 0x80 && code < 0xA0 ? specials[code - 0x80] : code);
    }
    return text;
}

std::string to_utf8(std::string_view bytes) {
    // Our formats start with ASCII, so a zero among the first two bytes betrays UTF-16.
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() >= 2 && bytes[0] != 0 && bytes[1] == 0)) {
        return from_utf16(bytes, false);
    }
    if (bytes.starts_with("\xFE\xFF") || (bytes.size() >= 2 && bytes[0] == 0 && bytes[1] != 0)) {
        return from_utf16(bytes, true);
    }
    return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    constexpr std::array<char32_t, 4> least_code{0, 0x80, 0x800, 0x10000};
    for (std::size_t at = 0; at < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[at++]);
        if (lead < 0x80) {
            continue;
        }

        const std::size_t trailing = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
        if (lead < 0xC0 || lead > 0xF4 || at + trailing > bytes.size()) {
            return false;
        }
        char32_t code = lead & (0x3F >> trailing);
        for (std::size_t i = 0; i < trailing; ++i, ++at) {
            if ((bytes[at] & 0xC0) != 0x80) {
                return false;
            }
            code = code << 6 | (bytes[at] & 0x3F);
        }
        if (code < least_code[trailing] || code > 0x10FFFF || is_surrogate(code)) {
            return false;
        }
    }
    return true;
}

std::string decode_text(std::string_view bytes) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr char dos_end_of_file = '\x1A';

    const std::string utf8 = to_utf8(bytes);
    std::string_view rest = utf8;
    while (rest.starts_with(byte_order_mark)) {
        rest.remove_prefix(byte_order_mark.size());
    }
    if (rest.ends_with(dos_end_of_file)) {
        rest.remove_suffix(1);
    }

    std::string text;
    text.reserve(rest.size());
    char previous = 0;
    for (const char letter : rest) {
        if (letter != '\n' || previous != '\r') {
            text += letter == '\r' ? '\n' : letter;
        }
        previous = letter;
    }
    return text;
}

}  // namespace undercroft
