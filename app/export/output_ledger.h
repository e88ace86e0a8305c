#pragma once

#include <filesystem>

namespace undercroft {

/// Keeps the checksums of outputs in the user's state folder, for the formats that cannot show by
/// themselves whether they are still as they were written: text, and raw height maps.
enum class LedgerEntry { absent, matches, differs };

/// It does nothing for other formats, or if there is no folder to keep it in.
void enter_in_ledger(const std::filesystem::path& output);

LedgerEntry look_up_in_ledger(const std::filesystem::path& output);

}  // namespace undercroft
