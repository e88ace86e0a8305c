#pragma once

#include <zlib.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace undercroft {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

inline std::string to_big_endian(std::uint32_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
            static_cast<char>(number >> 8), static_cast<char>(number)};
}

inline std::uint32_t from_big_endian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(0, 4)) {
        number = number << 8 | static_cast<unsigned char>(byte);
    }
    return number;
}

/// The four bytes that end a chunk.
inline std::string png_checksum(std::string_view type, std::string_view data) {
    const std::string covered = std::string(type).append(data);
    return to_big_endian(static_cast<std::uint32_t>(crc32(
        0, reinterpret_cast<const Bytef*>(covered.data()), static_cast<uInt>(covered.size()))));
}

}  // namespace undercroft
