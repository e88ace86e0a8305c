#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

namespace undercroft {

/// Throws an `InputError` that names the file and the cause.
std::ifstream open_file(const std::filesystem::path& path);

/// Fewer bytes than asked for, if the file ends first.
std::string read_bytes(std::istream& file, std::size_t count);

/// A file's bytes. One larger than `limit_mb` is refused before it is read.
std::string read_file(const std::filesystem::path& path, std::size_t limit_mb);

/// Finds a file that a document in `folder` names. It allows for what happens to such names between
/// machines: backslashes, another letter case, and leading folders that no longer exist.
std::optional<std::filesystem::path> find_named_file(const std::filesystem::path& folder,
                                                     std::string_view name);

/// It changes when the file is saved or removed.
using FileStamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
FileStamp stamp_of(const std::filesystem::path& path);

}  // namespace undercroft
