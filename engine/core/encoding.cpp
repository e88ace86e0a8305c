#include "engine/core/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include "engine/core/error.h"

namespace undercroft {
namespace {

/// Converts by iconv. What cannot be converted is given to `mend`, which skips some of it and
/// returns what stands in its place.
template <typename Mend>
std::string convert(std::string_view bytes, const char* from, const char* to, Mend mend) {
    iconv_t handle = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(handle) == -1) {
        throw RunError(std::string("This system cannot read text in ") + from + ".");
    }
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> closer(handle,
                                                                                   iconv_close);

    std::string text;
    while (!bytes.empty()) {
        std::array<char, 4096> block;
        char* in = const_cast<char*>(bytes.data());
        char* out = block.data();
        std::size_t unread = bytes.size();
        std::size_t room = block.size();
        const bool is_stuck =
            iconv(handle, &in, &unread, &out, &room) == static_cast<std::size_t>(-1) &&
            errno != E2BIG;
        text.append(block.data(), out);
        bytes = {in, unread};
        text += is_stuck ? mend(bytes) : "";
    }
    return text;
}

/// Half of a surrogate pair becomes the replacement character, and an odd last byte is dropped.
std::string from_utf16(std::string_view bytes, const char* encoding) {
    return convert(bytes.substr(0, bytes.size() / 2 * 2), encoding, "UTF-8",
                   [](std::string_view& rest) {
                       rest.remove_prefix(2);
                       return "\xEF\xBF\xBD";
                   });
}

/// The five bytes that it leaves undefined are read as Windows reads them: as control codes.
std::string from_windows_1252(std::string_view bytes) {
    return convert(bytes, "CP1252", "UTF-8", [](std::string_view& rest) {
        return std::string{'\xC2', std::exchange(rest, rest.substr(1)).front()};
    });
}

std::string to_utf8(std::string_view bytes) {
    // Our formats start with ASCII, so a zero among the first two bytes betrays UTF-16.
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() >= 2 && bytes[0] != 0 && bytes[1] == 0)) {
        return from_utf16(bytes, "UTF-16LE");
    }
    if (bytes.starts_with("\xFE\xFF") || (bytes.size() >= 2 && bytes[0] == 0 && bytes[1] != 0)) {
        return from_utf16(bytes, "UTF-16BE");
    }
    return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    bool is_valid = true;
    if (std::ranges::any_of(bytes, [](unsigned char byte) { return byte >= 0x80; })) {
        convert(bytes, "UTF-8", "UTF-16LE", [&](std::string_view& rest) {
            is_valid = false;
            rest = {};
            return "";
        });
    }
    return is_valid;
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
