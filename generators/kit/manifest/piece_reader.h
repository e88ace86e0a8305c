#pragma once

#include "engine/core/setting.h"
#include "engine/models/model_store.h"
#include "generators/kit/kit.h"

namespace undercroft {

constexpr float max_coordinate_m = 1e4F;
constexpr float min_module_m = 0.25F;
constexpr float max_piece_m = 32;
constexpr float min_scale = 1e-6F;
constexpr float max_scale = 1e4F;

/// The role of an entry that is listed, and is not part of the kit.
constexpr const char* unused_role = "unused";

/// What a manifest says of all its models.
struct KitConventions {
    std::filesystem::path folder;
    float scale = 1;
    bool is_z_up = false;
    bool has_srgb_colours = false;
    bool simplifies = true;
};

/// The keys that an entry of that role may have.
std::vector<std::string> piece_keys(Role role, bool is_module = false);

/// These read an entry of a manifest's "pieces", and throw `InputError`. Its role is nothing if it
/// is unused.
std::optional<Role> read_role(const Setting& entry);
std::string read_piece_name(const Setting& entry);

/// An entry's finest mesh, scaled and turned, whatever its role.
Mesh read_piece_mesh(const Setting& entry, const KitConventions& conventions, ModelStore& store);

/// The entry must have a role. A wall's `centre_line` is left to the kit.
Piece read_piece(const Setting& entry, const KitConventions& conventions, ModelStore& store);

}  // namespace undercroft
