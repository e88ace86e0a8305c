#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/sink.h"
#include "engine/core/vectors.h"
#include "engine/scene/mesh.h"

namespace undercroft {

/// The keyword of the text chunk in which a screenshot carries its recipe.
constexpr const char* recipe_keyword = "undercroft-recipe";

/// The first text chunk of a picture tells `OutputFiles` what it is. It is the recipe, or else one
/// of these marks: for an output that has none, and for a screenshot that holds a person's work.
constexpr const char* output_keyword = "undercroft-output";
constexpr const char* work_keyword = "undercroft-work";

/// Writes a PNG a row at a time, so that a picture need never be in memory whole.
class PngWriter {
public:
    /// Each has the number of bytes in its pixels. Sixteen-bit samples are big-endian.
    enum class Format { grey_16 = 2, rgb = 3, rgba = 4 };

    PngWriter(Sink write, glm::ivec2 size, Format format);
    ~PngWriter();

    /// Stores UTF-8 text, uncompressed. It comes before the rows.
    void add_note(std::string_view keyword, std::string_view note);

    /// A keyword with no text. It comes before any note.
    void add_mark(std::string_view keyword);

    /// Rows go from the top down. The last one finishes the picture.
    void add_row(std::span<const std::uint8_t> pixels);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// A whole file, with alpha only if the image has a use for it.
/// It has `keyword` as its mark, unless that is empty.
std::string encode_png(const Image& image, std::string_view keyword = {});

struct PngNote {
    glm::ivec2 size{};
    std::optional<std::string> text;
};

bool is_png(const std::filesystem::path& path);

/// The keyword of the first note or mark, if `start` is the beginning of a file as `PngWriter` lays
/// one out.
std::string first_png_keyword(std::string_view start);

/// Finds the text under `keyword`, in any of PNG's three kinds of text chunk, without decoding the
/// picture. Throws `InputError` if the file is damaged before or at that point.
PngNote read_png_note(const std::filesystem::path& path, std::string_view keyword);

}  // namespace undercroft
