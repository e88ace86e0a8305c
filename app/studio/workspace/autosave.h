#pragma once

#include "app/studio/document/history.h"
#include "engine/core/thread_pool.h"
#include "engine/platform/folder_lock.h"

namespace undercroft {

/// All that a window would lose if it were killed.
struct RecoveryData {
    Snapshot work;
    std::vector<Recipe> shelved;
};

/// Keeps one window's work on the disk. Each window locks a numbered folder of its own, so work in
/// a folder that nobody holds was left by one that did not close.
class Autosave {
public:
    /// With no folder, or none that can be written, it keeps nothing, and `is_on` is false.
    explicit Autosave(std::filesystem::path folder);
    ~Autosave() { finish(); }
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    [[nodiscard]] bool is_on() const { return own_ != nullptr; }

    /// Writes in the background. It waits for the write before.
    void keep(RecoveryData rescue);

    [[nodiscard]] bool is_writing() const { return writing_.valid() && !is_ready(writing_); }

    /// Waits for the last write. Returns why it failed, or nothing.
    std::string finish();

    /// For a window that closes as the user meant it to.
    void clear();

    /// The file of the latest work that was left behind, or an empty path.
    [[nodiscard]] std::filesystem::path orphan() const;

    /// Throws `InputError`.
    [[nodiscard]] RecoveryData read_orphan() const;
    void delete_orphan();

    /// It is offered again the next time.
    void leave_orphan() { orphan_.reset(); }

    /// Leaves one that cannot be read as it is, and turns to the next.
    void pass_over_orphan();

private:
    void take_slots();

    std::filesystem::path folder_;
    std::unique_ptr<FolderLock> own_;
    std::unique_ptr<FolderLock> orphan_;
    std::vector<std::unique_ptr<FolderLock>> passed_over_;
    std::future<void> writing_;
    ThreadPool thread_{1};
};

}  // namespace undercroft
