#pragma once

#include "app/export/export_options.h"
#include "app/export/output_files.h"
#include "generators/recipe/region.h"

namespace undercroft {

/// What to export, and where to.
struct ExportOrder {
    Blueprint blueprint;  ///< With a recipe for sharing.
    std::shared_ptr<const EditedLevel> level;
    ChunkRange region;
    ExportOptions options;
    Destination destination;
};

struct Exported {
    std::string message;  ///< What was saved.
    Value facts;          ///< For a height map: what turns its numbers back into metres.
    std::string secrets;  ///< For a tabletop: lines for the game master, which are in a file too.
};

/// Writes the target, and any files that go beside it. Whatever it throws, each file that was there
/// is as it was.
Exported export_level(const ExportOrder& order, ThreadPool& workers, const Progress& progress);

/// What `check` finds in a level that was exported.
struct ExportCheck {
    bool passes = true;
    Notices lines;
};

/// Only edits and a user's kit can spoil a level, so any other is not checked, and has no lines.
/// Nor is a height map, which neither can change.
ExportCheck check_export(const ExportOrder& order, const Progress& progress);

}  // namespace undercroft
