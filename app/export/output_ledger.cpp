#include "app/export/output_ledger.h"

#include <fmt/core.h>
#include <zlib.h>

#include <vector>

#include "engine/core/random.h"
#include "engine/core/text.h"
#include "engine/platform/read_file.h"
#include "engine/platform/user_folders.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

bool is_kept_in_ledger(const fs::path& output) {
    const std::string extension = lower_case(output.extension().string());
    return extension != ".png" && extension != ".glb";
}

/// Each output has a file of its own, so programs that run at once cannot undo each other's
/// entries. Empty if the user has no state folder.
fs::path entry_for(const fs::path& output) {
    return state_folder().empty()
               ? fs::path()
               : state_folder() / "outputs" /
                     fmt::format("{:016x}", Seed().derive(fs::canonical(output).string()).bits());
}

uLong checksum_of(const fs::path& path) {
    std::ifstream file = open_file(path);
    std::vector<char> block(1 << 16);
    uLong checksum = 0;
    while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
        checksum = crc32(checksum, reinterpret_cast<const Bytef*>(block.data()),
                         static_cast<uInt>(file.gcount()));
    }
    return checksum;
}

}  // namespace

void enter_in_ledger(const fs::path& output) {
    if (is_kept_in_ledger(output)) {
        const fs::path entry = entry_for(output);
        std::error_code ignored;
        fs::create_directories(entry.parent_path(), ignored);
        std::ofstream(entry) << checksum_of(output);
    }
}

LedgerEntry look_up_in_ledger(const fs::path& output) {
    if (uLong checksum = 0;
        is_kept_in_ledger(output) && std::ifstream(entry_for(output)) >> checksum) {
        return checksum == checksum_of(output) ? LedgerEntry::matches : LedgerEntry::differs;
    }
    return LedgerEntry::absent;
}

}  // namespace undercroft
