#include "app/studio/workspace/folder_listing.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/platform/user_folders.h"

namespace undercroft {

namespace fs = std::filesystem;

FolderListing::FolderListing(const fs::path& of, const std::vector<std::string>& extensions) {
    constexpr std::size_t max_entries = 20'000;
    std::error_code failure;
    folder = fs::absolute(of.empty() ? "." : of, failure).lexically_normal();
    folder = folder.has_filename() ? folder : folder.parent_path();

    fs::directory_iterator next(folder, failure);
    for (; !failure && next != fs::directory_iterator() && entries.size() < max_entries;
         next.increment(failure)) {
        std::error_code ignored;
        const Entry entry{next->path().filename().string(), next->is_directory(ignored)};
        if (!entry.name.starts_with('.') &&
            (entry.is_folder || std::count(extensions.begin(), extensions.end(),
                                           lower_case(next->path().extension().string())) > 0)) {
            entries.push_back(entry);
        }
    }
    if (failure) {
        error = fmt::format("{}: {}.", folder.string(), failure.message());
    } else if (entries.size() == max_entries) {
        error = fmt::format("Only {} names are listed. Type any other.", max_entries);
    }
    std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
        return std::tuple(!a.is_folder, lower_case(a.name), a.name) <
               std::tuple(!b.is_folder, lower_case(b.name), b.name);
    });
}

std::string typed_path(std::string_view typed) {
    // File managers put quotes round a copied path.
    typed = trim(typed);
    if (typed.size() >= 2 && typed.front() == typed.back() &&
        (typed.front() == '"' || typed.front() == '\'')) {
        typed = typed.substr(1, typed.size() - 2);
    }
    if (typed == "~" || typed.starts_with("~/")) {
        return home_folder().string() + std::string(typed.substr(1));
    }
    return std::string(typed);
}

}  // namespace undercroft
