#pragma once

#include "generators/kit/manifest/piece_reader.h"

namespace undercroft {

constexpr std::size_t max_kit_pieces = 1024;
constexpr const char* kit_format = "undercroft-kit";
constexpr int kit_version = 1;

/// A kit's JSON, as docs/kits.md describes it.
struct Manifest {
    Value document;
    std::filesystem::path base;  ///< The folder that its paths start from.
    std::string source;          ///< What messages call it.
    /// A piece or a palette that cannot be read is left out with a notice, and is not an error.
    bool is_lenient = false;
};

/// These throw `InputError`.
Manifest read_manifest(const std::filesystem::path& path, FileLog& log);
KitConventions read_conventions(const Manifest& manifest);

/// Reads every model that a manifest names, unless the store has it.
Kit build_kit(const Manifest& manifest, ModelStore& store, Notices& notices);

/// All of that, for a file.
Kit load_kit(const std::filesystem::path& manifest, Notices& notices);

}  // namespace undercroft
