#include <zlib.h>

#include "app/viewer/libpng.h"
#include "app/viewer/png.h"
#include "engine/core/error.h"

namespace undercroft {

struct PngWriter::State {
    ~State() { png_destroy_write_struct(&png, &info); }

    /// The sink may throw, so it is given the bytes only once libpng has returned.
    template <typename Calls>
    void call(Calls calls) {
        if (info == nullptr || !try_png(png, calls)) {
            throw RunError("Writing a PNG file failed: " + complaints.text);
        }
        write(std::exchange(written, {}));
    }

    void add_text(int compression, std::string keyword, std::string note) {
        const png_text text{.compression = compression, .key = keyword.data(), .text = note.data()};
        call([&] { png_set_text(png, info, &text, 1); });
    }

    Sink write;
    int rows = 0;
    int rows_written = 0;
    std::string written;
    PngComplaints complaints;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &complaints,
                                              PngComplaints::fail, PngComplaints::warn);
    png_infop info = png_create_info_struct(png);
};

PngWriter::PngWriter(Sink write, glm::ivec2 size, Format format)
    : state_(new State{std::move(write), size.y}) {
    const auto keep = [](png_structp png, png_bytep bytes, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(bytes, bytes + count);
    };
    state_->call([&, png = state_->png] {
        const bool is_grey = format == Format::grey_16;
        const int colour = is_grey                 ? PNG_COLOR_TYPE_GRAY
                           : format == Format::rgb ? PNG_COLOR_TYPE_RGB
                                                   : PNG_COLOR_TYPE_RGBA;
        png_set_write_fn(png, &state_->written, keep, [](png_structp) {});
        png_set_IHDR(png, state_->info, size.x, size.y, is_grey ? 16 : 8, colour,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        if (!is_grey) {  // Grey pictures are measurements, which no reader should convert.
            png_set_sRGB(png, state_->info, PNG_sRGB_INTENT_PERCEPTUAL);
        }
        // On rendered pictures these give nearly the size of the defaults, much sooner.
        png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_AVG);
        png_set_compression_level(png, 5);
        png_set_compression_strategy(png, Z_DEFAULT_STRATEGY);
    });
}

PngWriter::~PngWriter() = default;

void PngWriter::add_note(std::string_view keyword, std::string_view note) {
    state_->add_text(PNG_ITXT_COMPRESSION_NONE, std::string(keyword), std::string(note));
}

void PngWriter::add_mark(std::string_view keyword) {
    state_->add_text(PNG_TEXT_COMPRESSION_NONE, std::string(keyword), "");
}

void PngWriter::add_row(std::span<const std::uint8_t> pixels) {
    State& state = *state_;
    state.call([&] {
        if (state.rows_written++ == 0) {
            png_write_info(state.png, state.info);
        }
        png_write_row(state.png, pixels.data());
        if (state.rows_written == state.rows) {
            png_write_end(state.png, nullptr);
        }
    });
}

std::string encode_png(const Image& image, std::string_view keyword) {
    const std::size_t channels = image.holes == Image().holes ? 3 : 4;
    const auto width = static_cast<std::size_t>(image.width);
    std::string file;
    PngWriter png([&](std::string_view bytes) { file += bytes; }, {image.width, image.height},
                  static_cast<PngWriter::Format>(channels));
    if (!keyword.empty()) {
        png.add_mark(keyword);
    }
    std::vector<std::uint8_t> row(width * channels);
    for (std::size_t first = 0; first < image.rgba.size(); first += 4 * width) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] = image.rgba[first + i / channels * 4 + i % channels];
        }
        png.add_row(row);
    }
    return file;
}

}  // namespace undercroft
