#pragma once

#include <filesystem>

#include "generators/recipe/recipe.h"

namespace undercroft {

constexpr int max_supersample = 4;

/// How a screenshot was taken, besides its recipe and its size. It has a note of this, unless it
/// was taken plainly.
struct ShotFinish {
    static constexpr const char* keyword = "undercroft-shot";

    int supersample = 1;
    bool is_transparent = false;

    [[nodiscard]] std::string text() const;
};

/// What a file that a user opens turns out to hold.
struct OpenedFile {
    /// Nothing if the file is a kit manifest. Its kit is as the file spells it.
    std::optional<Recipe> recipe;

    /// A screenshot's size.
    std::optional<glm::ivec2> picture_size;
    ShotFinish finish;
};

/// Reads a recipe, a layout or a screenshot, by its contents and whatever its name.
/// Throws `InputError`.
OpenedFile open_level_file(const std::filesystem::path& path);

/// Whether a file is there, and is a recipe and nothing more.
bool is_recipe_file(const std::filesystem::path& path);

/// Whether it is a manifest, or empty.
bool is_kit_file(const std::filesystem::path& path);

/// The recipe as a file holds it.
std::string recipe_text(const Recipe& recipe);

/// A file's text, for the sake of its comments. Empty unless it is there, and is JSON.
std::string json_text_of(const std::filesystem::path& path);

/// It replaces only another recipe, whose comments it keeps, and only if it `may_replace`. A
/// folder, or an empty path for the working one, means a new file there. Returns where it went.
/// Throws `InputError` or `RunError`.
std::filesystem::path save_recipe(const Recipe& recipe, const std::filesystem::path& path,
                                  bool may_replace = true);

/// A file name such as "undercroft-room-42.png", safe whatever the seed.
std::string suggested_file_name(const Recipe& recipe, std::string_view extension);

}  // namespace undercroft
