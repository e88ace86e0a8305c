#include "engine/render/shader_source.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "engine/core/encoding.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/scene/loading/read_file.h"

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

std::string ShaderSource::text(const std::string& defines) const {
    return "#version 330 core\n" + defines + "\n#line 1\n" + body_;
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
