#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace undercroft {

/// A path as people type or paste it: it may begin with ~, or be in quotes.
std::string typed_path(std::string_view typed);

/// What a file browser shows of one folder: its folders and then its files, by name, without those
/// that are hidden.
struct FolderListing {
    struct Entry {
        std::string name;
        bool is_folder = false;
    };

    FolderListing() = default;

    /// Only files with one of the `extensions`, which are in lower case, are listed.
    FolderListing(const std::filesystem::path& of, const std::vector<std::string>& extensions);

    std::filesystem::path folder;
    std::vector<Entry> entries;
    std::string error;  ///< If it could not be read, or is too long to list whole.
};

}  // namespace undercroft
