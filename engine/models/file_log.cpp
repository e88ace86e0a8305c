#include "engine/models/file_log.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/platform/read_file.h"

namespace undercroft {

namespace fs = std::filesystem;

std::string FileLog::read(const fs::path& path, std::size_t limit_mb) {
    progress("Reading the models", 0, 0);
    watch(path);

    // Reading a pipe or a device that some file happens to name could wait for ever.
    if (std::error_code absent; fs::is_other(path, absent)) {
        throw InputError(path.string() + ": this is not an ordinary file.");
    }
    return read_file(path, limit_mb);
}

void FileLog::watch(const fs::path& path) {
    const FileStamp stamp = stamp_of(path);
    const std::scoped_lock lock(mutex_);
    stamps_.try_emplace(path, stamp);
}

bool FileLog::has_changed() const {
    const std::scoped_lock lock(mutex_);
    return std::any_of(stamps_.begin(), stamps_.end(),
                       [](const auto& entry) { return stamp_of(entry.first) != entry.second; });
}

std::vector<fs::path> FileLog::watched() const {
    const std::scoped_lock lock(mutex_);
    std::vector<fs::path> paths;
    paths.reserve(stamps_.size());
    for (const auto& [path, stamp] : stamps_) {
        paths.push_back(path);
    }
    return paths;
}

void FileLog::spend_triangles(std::size_t count, const std::string& source) {
    if ((triangles_ += count) > max_store_triangles) {
        throw OverBudget(
            fmt::format("{}: with this, the models are over the limit of {} triangles.", source,
                        max_store_triangles));
    }
}

void FileLog::spend_texels(std::size_t count, const std::string& source) {
    if ((texels_ += count) > max_store_texels) {
        throw OverBudget(fmt::format("{}: with this, the textures are over the limit of {} pixels.",
                                     source, max_store_texels));
    }
}

void FileLog::note(std::string notice) {
    const std::scoped_lock lock(mutex_);
    notices_.insert(std::move(notice));
}

Notices FileLog::take_notices() {
    const std::scoped_lock lock(mutex_);
    Notices taken(notices_.begin(), notices_.end());
    notices_.clear();
    return taken;
}

}  // namespace undercroft
