#pragma once

#include <filesystem>

namespace undercroft {

/// A claim on a folder that only one holder can have. It ends with the process, however that ends.
class FolderLock {
public:
    /// Never waits.
    explicit FolderLock(std::filesystem::path folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    [[nodiscard]] bool is_held() const { return is_held_; }
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path folder_;
    int descriptor_;
    bool is_held_;
};

}  // namespace undercroft
