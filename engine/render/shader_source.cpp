#include "engine/render/shader_source.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "engine/core/encoding.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/platform/read_file.h"

namespace undercroft {
namespace {

struct Complaint {
    std::size_t line;
    std::string_view text;
};

/// Mesa writes "0:12(5): error...", NVIDIA "0(12) : error...", and others "ERROR: 0:12: ...".
std::optional<Complaint> parse_complaint(std::string_view entry) {
    const std::size_t zero = entry.find('0');
    if (zero == std::string_view::npos || entry.find_first_of(":(", zero) != zero + 1) {
        return std::nullopt;
    }
    Complaint complaint{};
    const char* const end = entry.data() + entry.size();
    const auto [rest, error] = std::from_chars(entry.data() + zero + 2, end, complaint.line);
    const char* const colon = std::find(rest, end, ':');
    if (error != std::errc() || colon == end) {
        return std::nullopt;
    }
    complaint.text = trim({colon + 1, end});
    return complaint;
}

}  // namespace

ShaderSource::ShaderSource(const std::filesystem::path& path) {
    append(path);
}

void ShaderSource::append(const std::filesystem::path& path) {
    const std::string name = path.filename().string();
    if (std::find(files_.begin(), files_.end(), name) != files_.end()) {
        return;
    }
    Origin origin{files_.size(), 0};
    files_.push_back(name);

    const std::string text = decode_text(read_file(path, 1));
    for (const std::string_view line : split(text, '\n')) {
        ++origin.line;
        if (!line.starts_with("#include \"")) {
            // GLSL 3.30 allows nothing but ASCII, even in a comment.
            body_.append(line.substr(0, line.find("//"))).append("\n");
            origins_.push_back(origin);
            continue;
        }
        try {
            append(path.parent_path() / split(line, '"')[1]);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}:{}: {}", name, origin.line, error.what()));
        }
    }
}

std::vector<ShaderVariant> all_shader_variants() {
    std::vector<ShaderVariant> variants;
    for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
        for (const LitBy light : {LitBy::fire, LitBy::fire_and_day, LitBy::day}) {
            variants.push_back({quality, light});
        }
    }
    return variants;
}

std::string ShaderSource::text(ShaderVariant variant, ShaderDialect dialect) const {
    constexpr const char* es_preamble =
        "#version 300 es\n"
        "precision highp float; precision highp int; precision highp sampler2D;\n"
        "precision highp usampler2D; precision highp sampler2DArrayShadow;";
    return fmt::format(
        "{}\n#define QUALITY {}\n#define FIRELIGHT {:d}\n#define DAYLIGHT {:d}\n#line 1\n{}",
        dialect == ShaderDialect::es_300 ? es_preamble : "#version 330 core",
        static_cast<int>(variant.quality), variant.light != LitBy::day,
        variant.light != LitBy::fire, body_);
}

std::string ShaderSource::explain(const std::string& log) const {
    std::vector<std::string> entries;
    for (const std::string_view entry : split(trim(log), '\n')) {
        if (const std::optional<Complaint> complaint = parse_complaint(entry)) {
            const Origin& origin =
                origins_[std::clamp<std::size_t>(complaint->line, 1, origins_.size()) - 1];
            entries.push_back(
                fmt::format("{}:{}: {}", files_[origin.file], origin.line, complaint->text));
        } else {
            entries.push_back(fmt::format("{}: {}", name(), entry));
        }
    }
    return join(entries, "\n");
}

}  // namespace undercroft
