#pragma once

#include <functional>

#include "engine/core/sink.h"
#include "generators/recipe/blueprint.h"
#include "generators/recipe/region.h"

namespace undercroft {

constexpr const char* layout_format = "undercroft-layout";
constexpr int layout_version = 1;

/// Whether a layout's member is one of the large ones, which reopening it has no use for.
bool is_bulk_of_layout(std::string_view key);

/// Writes the chunks of `region` as layout JSON (docs/formats.md), a piece at a time, to `write`.
/// The bytes do not depend on the number of workers.
void write_layout_json(const Blueprint& blueprint, const std::shared_ptr<const EditedLevel>& level,
                       const ChunkRange& region, ThreadPool& workers, const Progress& progress,
                       const Sink& write);

}  // namespace undercroft
