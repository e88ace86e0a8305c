#include <array>

#include "app/viewer/png.h"
#include "app/viewer/png_chunk.h"

namespace undercroft {
namespace {

using namespace std::string_view_literals;

constexpr std::uint8_t average_filter = 3;
constexpr int compression_level = 5;

}  // namespace

struct PngWriter::Compressor {
    z_stream stream{};
    std::array<char, 1 << 16> block{};

    Compressor() {
        if (deflateInit(&stream, compression_level) != Z_OK) {
            throw std::bad_alloc();
        }
        rewind();
    }
    ~Compressor() { deflateEnd(&stream); }

    void rewind() {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = static_cast<uInt>(block.size());
    }
};

PngWriter::PngWriter(Sink write, glm::ivec2 size, Format format)
    : write_(std::move(write)),
      pixel_bytes_(static_cast<std::size_t>(format)),
      rows_left_(size.y),
      previous_(pixel_bytes_ * size.x),
      filtered_(1 + previous_.size(), average_filter),
      compressor_(std::make_unique<Compressor>()) {
    const auto depth_and_colour = format == Format::rgba  ? "\x08\x06\0\0\0"sv
                                  : format == Format::rgb ? "\x08\x02\0\0\0"sv
                                                          : "\x10\0\0\0\0"sv;

    write_(png_signature);
    write_chunk("IHDR", (to_big_endian(size.x) + to_big_endian(size.y)).append(depth_and_colour));
    if (format != Format::grey_16) {  // Those are measurements, which no reader should convert.
        write_chunk("sRGB", "\0"sv);
    }
}

void PngWriter::add_note(std::string_view keyword, std::string_view note) {
    constexpr auto plain_and_untranslated = "\0\0\0\0\0"sv;
    write_chunk("iTXt", std::string(keyword).append(plain_and_untranslated).append(note));
}

void PngWriter::add_mark(std::string_view keyword) {
    write_chunk("tEXt", std::string(keyword) + '\0');
}

PngWriter::~PngWriter() = default;

void PngWriter::add_row(std::span<const std::uint8_t> pixels) {
    for (std::size_t i = 0; i < previous_.size(); ++i) {
        const int left = i >= pixel_bytes_ ? pixels[i - pixel_bytes_] : 0;
        filtered_[i + 1] = static_cast<std::uint8_t>(pixels[i] - (left + previous_[i]) / 2);
    }
    previous_.assign(pixels.begin(), pixels.end());
    const bool is_last = --rows_left_ == 0;

    z_stream& stream = compressor_->stream;
    stream.next_in = filtered_.data();
    stream.avail_in = static_cast<uInt>(filtered_.size());
    for (bool has_ended = false; is_last ? !has_ended : stream.avail_in > 0;) {
        has_ended = deflate(&stream, is_last ? Z_FINISH : Z_NO_FLUSH) == Z_STREAM_END;
        if (has_ended || stream.avail_out == 0) {
            write_chunk("IDAT",
                        {compressor_->block.data(), compressor_->block.size() - stream.avail_out});
            compressor_->rewind();
        }
    }
    if (is_last) {
        write_chunk("IEND", "");
    }
}

void PngWriter::write_chunk(std::string_view type, std::string_view data) {
    write_(to_big_endian(static_cast<std::uint32_t>(data.size())));
    write_(type);
    write_(data);
    write_(png_checksum(type, data));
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
