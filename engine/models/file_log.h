#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>

#include "engine/core/error.h"
#include "engine/core/progress.h"
#include "engine/platform/read_file.h"

namespace undercroft {

constexpr std::size_t model_limit_mb = 128;
constexpr std::size_t max_model_triangles = 1'000'000;
constexpr std::size_t max_model_materials = 1024;
constexpr std::size_t max_store_triangles = 8'000'000;
constexpr std::size_t max_store_texels = 256'000'000;

/// Which file meets a limit on the whole set depends on timing, so that file cannot be left out.
class OverBudget : public InputError {
public:
    using InputError::InputError;
};

/// What reading one set of models has touched, cost and had to say. Any thread may use it.
class FileLog {
public:
    /// `read_file`, for a file that is then watched.
    std::string read(const std::filesystem::path& path, std::size_t limit_mb);

    /// The file or folder need not exist yet.
    void watch(const std::filesystem::path& path);

    /// Whether anything that is watched has been saved, made or removed since.
    [[nodiscard]] bool has_changed() const;
    [[nodiscard]] std::vector<std::filesystem::path> watched() const;

    /// Call these before the memory is taken. Past the set's limit, they throw an `OverBudget` that
    /// starts with `source`.
    void spend_triangles(std::size_t count, const std::string& source);
    void spend_texels(std::size_t count, const std::string& source);

    void note(std::string notice);

    /// The notices since the last call, sorted, so that no thread's timing shows.
    Notices take_notices();

    /// It hears of each file and each piece, on any thread.
    Progress progress = ignore_progress;

private:
    mutable std::mutex mutex_;
    std::map<std::filesystem::path, FileStamp> stamps_;
    std::set<std::string> notices_;
    std::atomic<std::size_t> triangles_ = 0;
    std::atomic<std::size_t> texels_ = 0;
};

}  // namespace undercroft
