#include <algorithm>

#include "app/viewer/png.h"
#include "app/viewer/png_chunk.h"
#include "engine/core/error.h"
#include "engine/platform/read_file.h"

namespace undercroft {
namespace {

constexpr std::size_t max_note_bytes = 32 << 20;  // Above a recipe with the most edits.

/// One that is too long is cut off a byte past the limit.
std::optional<std::string> inflate_note(std::string_view packed) {
    for (std::size_t room = 1 << 16;; room *= 8) {
        std::string text(std::min(room, max_note_bytes + 1), '\0');
        uLongf length = text.size();
        const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &length,
                                      reinterpret_cast<const Bytef*>(packed.data()), packed.size());
        if (status == Z_OK || length > max_note_bytes) {
            text.resize(length);
            return text;
        }
        if (status != Z_BUF_ERROR || room > max_note_bytes) {
            return std::nullopt;
        }
    }
}

/// `body` is what follows a text chunk's keyword. Nothing if it is malformed.
std::optional<std::string> decode_note(std::string_view type, std::string_view body) {
    if (type == "tEXt") {
        return std::string(body);
    }
    if (body.size() < 2) {
        return std::nullopt;
    }
    if (type == "zTXt") {
        return inflate_note(body.substr(1));
    }

    const bool is_compressed = body[0] != 0;
    body.remove_prefix(2);
    for (int field = 0; field < 2; ++field) {  // The language, and the keyword in that language.
        const std::size_t end = body.find('\0');
        if (end == std::string_view::npos) {
            return std::nullopt;
        }
        body.remove_prefix(end + 1);
    }
    return is_compressed ? inflate_note(body) : std::string(body);
}

}  // namespace

bool is_png(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return false;  // Peeking at a pipe would use up its first bytes.
    }
    std::ifstream file = open_file(path);
    return read_bytes(file, png_signature.size()) == png_signature;
}

std::string first_png_keyword(std::string_view start) {
    constexpr std::size_t frame_bytes = 12;  // A chunk's length, type and checksum.
    for (std::size_t at = png_signature.size();
         start.starts_with(png_signature) && at + frame_bytes < start.size();
         at += frame_bytes + from_big_endian(start.substr(at))) {
        const std::string_view type = start.substr(at + 4, 4);
        if (type != "IHDR" && type != "sRGB") {
            const std::string_view keyword =
                start.substr(at + 8, start.find('\0', at + 8) - at - 8);
            const bool is_mark =
                type == "tEXt" && from_big_endian(start.substr(at)) == keyword.size() + 1;
            return std::string(type == "iTXt" || is_mark ? keyword : "");
        }
    }
    return {};
}

PngNote read_png_note(const std::filesystem::path& path, std::string_view keyword) {
    const auto damaged = [&] {
        return InputError(path.string() + ": this PNG file is damaged or cut short.");
    };
    const auto too_long = [&] {
        return InputError(path.string() + ": its recipe is larger than the limit of 32 MB.");
    };
    const std::string prefix = std::string(keyword) + '\0';

    std::ifstream file = open_file(path);
    file.seekg(png_signature.size());
    PngNote note;
    while (true) {
        const std::uint32_t length = from_big_endian(read_bytes(file, 4));
        const std::string type = read_bytes(file, 4);
        if (type.size() < 4 || type[0] < 'A') {
            throw damaged();
        }
        if (type == "IEND") {
            return note;
        }
        const bool is_text = type == "tEXt" || type == "zTXt" || type == "iTXt";
        if (is_text && length > max_note_bytes) {
            if (read_bytes(file, prefix.size()) == prefix) {
                throw too_long();
            }
            file.seekg(-std::ssize(prefix), std::ios::cur);
        }
        if ((!is_text && type != "IHDR") || length > max_note_bytes) {
            file.seekg(std::streamoff{length} + 4, std::ios::cur);
            continue;
        }

        const std::string data = read_bytes(file, length);
        const bool is_intact = read_bytes(file, 4) == png_checksum(type, data);
        if (type == "IHDR" && data.size() >= 8) {
            note.size = {from_big_endian(data), from_big_endian(data.substr(4))};
        } else if (is_text && data.starts_with(prefix)) {
            note.text = decode_note(type, std::string_view(data).substr(prefix.size()));
            if (!is_intact || !note.text) {
                throw damaged();
            }
            if (note.text->size() > max_note_bytes) {
                throw too_long();
            }
            return note;
        }
    }
}

}  // namespace undercroft
