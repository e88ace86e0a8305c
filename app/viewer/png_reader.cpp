#include <fstream>

#include "app/viewer/libpng.h"
#include "app/viewer/png.h"
#include "engine/core/error.h"
#include "engine/platform/read_file.h"

namespace undercroft {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";
constexpr std::size_t max_note_bytes = 32 << 20;  // Above a recipe with the most edits.

/// Reads a file's text chunks until it finds one, and skips its pixels.
struct NoteSearch {
    ~NoteSearch() { png_destroy_read_struct(&png, &info, nullptr); }

    [[nodiscard]] std::span<const png_text> texts() const {
        png_textp first = nullptr;
        const int count = png_get_text(png, info, &first, nullptr);
        return {first, static_cast<std::size_t>(count)};
    }

    /// Takes a look at the latest text, and then drops it, so that many cannot add up.
    void look() {
        for (const png_text& text : texts()) {
            if (text.key == keyword) {
                found = text.text;
            }
        }
        png_free_data(png, info, PNG_FREE_TEXT, -1);
    }

    static void read(png_structp png, png_bytep bytes, std::size_t count) {
        auto& search = *static_cast<NoteSearch*>(png_get_io_ptr(png));
        search.look();
        if (search.found || !search.file.read(reinterpret_cast<char*>(bytes),
                                              static_cast<std::streamsize>(count))) {
            png_error(png, "Stopped");
        }
        if ((png_get_io_state(png) & PNG_IO_CHUNK_HDR) != 0) {  // Only text has a limit.
            const std::string_view header(reinterpret_cast<const char*>(bytes), count);
            png_set_chunk_malloc_max(png, header.ends_with("IDAT") ? 0 : max_note_bytes);
        }
    }

    std::ifstream file;
    std::string_view keyword;
    std::optional<std::string> found;
    PngComplaints complaints;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &complaints,
                                             PngComplaints::fail, PngComplaints::warn);
    png_infop info = png_create_info_struct(png);
};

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
    const auto length_at = [&](std::size_t at) {
        return png_get_uint_32(reinterpret_cast<png_const_bytep>(start.data() + at));
    };
    for (std::size_t at = png_signature.size();
         start.starts_with(png_signature) && at + frame_bytes < start.size();
         at += frame_bytes + length_at(at)) {
        const std::string_view type = start.substr(at + 4, 4);
        if (type != "IHDR" && type != "sRGB") {
            const std::string_view keyword =
                start.substr(at + 8, start.find('\0', at + 8) - at - 8);
            const bool is_mark = type == "tEXt" && length_at(at) == keyword.size() + 1;
            return std::string(type == "iTXt" || is_mark ? keyword : "");
        }
    }
    return {};
}

PngNote read_png_note(const std::filesystem::path& path, std::string_view keyword) {
    NoteSearch search{open_file(path), keyword};
    png_structp png = search.png;
    const bool is_whole =
        search.info != nullptr && try_png(png, [&] {
            const auto keep = [&](int how, const char* type) {
                png_set_keep_unknown_chunks(png, how, reinterpret_cast<png_const_bytep>(type), 1);
            };
            png_set_read_fn(png, &search, NoteSearch::read);
            png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_WARN_DISCARD);
            png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            for (const char* const type : {"tEXt", "zTXt", "iTXt"}) {
                keep(PNG_HANDLE_CHUNK_AS_DEFAULT, type);
            }
            png_set_chunk_cache_max(png, 0);
            // As an unknown chunk, image data is passed over without being decoded.
            png_set_read_user_chunk_fn(png, nullptr,
                                       [](png_structp, png_unknown_chunkp) { return 1; });
            keep(PNG_HANDLE_CHUNK_NEVER, "IDAT");
            png_read_info(png, search.info);
            png_read_end(png, search.info);
        });

    const auto heard = [&](std::string_view words) {
        return search.complaints.text.find(words) != std::string::npos;
    };
    if (search.found ? search.found->size() >= max_note_bytes : heard("Xt: chunk data is too")) {
        throw InputError(path.string() + ": its recipe is larger than the limit of 32 MB.");
    }
    if (!search.found && heard("Xt: truncated")) {  // libpng does not tell these two apart.
        throw InputError(path.string() +
                         ": its recipe is cut short, or larger than the limit of 32 MB.");
    }
    if (!search.found && (!is_whole || heard("Xt: "))) {
        throw InputError(path.string() + ": this PNG file is damaged or cut short.");
    }
    return {{png_get_image_width(png, search.info), png_get_image_height(png, search.info)},
            std::move(search.found)};
}

}  // namespace undercroft
