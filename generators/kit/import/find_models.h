#pragma once

#include "engine/models/model_store.h"
#include "generators/kit/import/candidate.h"

namespace undercroft {

/// Reads the models in a folder and its subfolders, or in one file, in the order of their paths. A
/// file that holds a whole kit gives a candidate for each object, and a lid is joined to its chest.
/// What cannot be read, or repeats another, is left out. Throws `InputError` if there is no model,
/// or there are too many.
Candidates find_models(const std::filesystem::path& place, ModelStore& store);

}  // namespace undercroft
