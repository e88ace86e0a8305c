#pragma once

#include <filesystem>

#include "app/export/plans/tabletop.h"
#include "engine/platform/atomic_file.h"

namespace undercroft {

/// What to export, and where to.
struct ExportOrder {
    Blueprint blueprint;
    std::shared_ptr<const Level> level;
    ChunkRange region;
    ExportOptions options;
    std::filesystem::path target;
    std::vector<std::filesystem::path> kit_files;  ///< These are never written over.
    AtomicFile::IfPresent if_present = AtomicFile::IfPresent::replace;  ///< For the target.
};

struct Exported {
    std::string message;  ///< What was saved.
    Value facts;          ///< For a height map: what turns its numbers back into metres.
};

/// Writes the target, and any files that go beside it. Whatever it throws, each file that was there
/// is as it was.
Exported export_level(const ExportOrder& order, Workers& workers, const Progress& progress,
                      const WithRenderer& with_renderer);

}  // namespace undercroft
