#include "engine/platform/read_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <span>

#include "engine/core/encoding.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

/// After a link to a folder, ".." leads elsewhere than it seems to.
fs::path tidied(const fs::path& path) {
    std::error_code absent;
    const fs::path tidy = path.lexically_normal();
    return fs::equivalent(tidy, path, absent) ? tidy : fs::weakly_canonical(path, absent);
}

/// Follows `steps` down from `at`, taking a name in another letter case or encoding where there is
/// no other.
std::optional<fs::path> follow(fs::path at, std::span<const std::string_view> steps) {
    for (const std::string_view step : steps) {
        fs::path next = at / step;
        if (!is_there(next)) {
            std::error_code ignored;
            for (const auto& entry : fs::directory_iterator(at, ignored)) {
                if (lower_case(decode_text(entry.path().filename().string())) ==
                    lower_case(decode_text(step))) {
                    next = entry.path();
                }
            }
        }
        if (!is_there(next)) {
            return std::nullopt;
        }
        at = next;
    }
    return tidied(at);
}

}  // namespace

std::ifstream open_file(const fs::path& path) {
    std::error_code error;
    if (fs::is_directory(path, error)) {
        throw InputError(path.string() + ": this is a folder. Name a file.");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw InputError(fmt::format("{}: cannot read it: {}.", path.string(),
                                     std::generic_category().message(errno)));
    }
    return file;
}

std::string read_bytes(std::istream& file, std::size_t count) {
    std::string bytes(count, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

std::string read_file(const fs::path& path, std::size_t limit_mb) {
    const auto check_size = [&](std::uintmax_t size) {
        if (size > limit_mb << 20) {
            throw InputError(fmt::format("{}: the file is larger than the limit of {} MB.",
                                         path.string(), limit_mb));
        }
    };

    std::ifstream file = open_file(path);
    std::error_code no_size;  // A pipe has none, so the limit is checked while reading too.
    const std::uintmax_t size = fs::file_size(path, no_size);
    check_size(no_size ? 0 : size);

    std::string bytes;
    std::array<char, 1 << 14> block{};
    while (file.read(block.data(), block.size()) || file.gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
        check_size(bytes.size());
    }
    if (file.bad()) {
        throw InputError(path.string() + ": reading it failed part of the way through.");
    }
    return bytes;
}

std::optional<fs::path> find_named_file(const fs::path& folder, std::string_view name) {
    constexpr std::size_t longest_name = 4096;
    std::string portable(trim(name));
    std::replace(portable.begin(), portable.end(), '\\', '/');
    if (portable.empty() || portable.size() > longest_name) {
        return std::nullopt;
    }
    if (is_there(folder / portable)) {
        return tidied(folder / portable);
    }

    std::vector<std::string_view> steps = split(portable, '/');
    std::erase(steps, std::string_view());
    for (std::size_t skipped = 0; skipped < steps.size(); ++skipped) {
        if (auto found = follow(folder.empty() ? "." : folder, std::span(steps).subspan(skipped))) {
            return found;
        }
    }
    return std::nullopt;
}

FileStamp stamp_of(const fs::path& path) {
    std::error_code absent;
    return {fs::last_write_time(path, absent), fs::file_size(path, absent)};
}

}  // namespace undercroft
