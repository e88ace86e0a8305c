#pragma once

#include "generators/recipe/recipe.h"

namespace undercroft {

/// Reads the format that docs/formats.md describes. Throws `InputError`.
Recipe read_recipe(const Setting& document);

Value write_recipe(const Recipe& recipe);

/// Reads a camera's place from a record with "position", and any of "yaw", "pitch" and "distance".
Camera read_camera(const Setting& record, View view);

}  // namespace undercroft
