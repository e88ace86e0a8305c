#pragma once

#include "generators/kit/manifest/kit_loader.h"

namespace undercroft {

struct ImportedKit {
    Manifest manifest;    ///< It lists every model, each with a note on what was guessed.
    std::string summary;  ///< The scale and the count of each role, in a few sentences.
};

/// Guesses a manifest for a folder of models, or for one file of them, from their names and shapes.
/// Pivots play no part. Throws `InputError` if nothing there can be used.
ImportedKit import_kit(const std::filesystem::path& given, ModelStore& store);

}  // namespace undercroft
