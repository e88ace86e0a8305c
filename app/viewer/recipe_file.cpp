#include "app/viewer/recipe_file.h"

#include <fmt/core.h>

#include <cctype>

#include "app/viewer/png.h"
#include "engine/core/encoding.h"
#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/models/model_store.h"
#include "engine/platform/atomic_file.h"
#include "engine/platform/read_file.h"
#include "generators/recipe/layout_json.h"
#include "generators/recipe/recipe_format.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t recipe_limit_mb = 32;
constexpr std::size_t file_limit_mb = 512;  // Above the largest layout that `export` writes.

/// The level does not depend on it, so a picture that is damaged after its recipe still opens.
ShotFinish read_finish(const fs::path& path) {
    try {
        const Value json =
            parse_json(read_png_note(path, ShotFinish::keyword).text.value_or("{}"), path.string());
        const Setting note(json, path.string());
        return {static_cast<int>(note.real_or("supersample", 1, max_supersample, 1)),
                note.flag_or("transparent", false)};
    } catch (const InputError&) {
        return {};
    }
}

OpenedFile open_screenshot(const fs::path& path) {
    const PngNote found = read_png_note(path, recipe_keyword);
    if (!found.text) {
        throw InputError(path.string() +
                         ": this picture has no recipe in it. Editors and chat programs "
                         "often strip it; use the file that Undercroft wrote.");
    }
    const Value json = parse_json(*found.text, path.string());
    return {read_recipe(Setting(json, path.string())), found.size, read_finish(path)};
}

OpenedFile open_json(const fs::path& path) {
    const std::string bytes = read_file(path, file_limit_mb);
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        throw InputError(path.string() +
                         ": a JPEG holds no recipe. Use the PNG that Undercroft wrote.");
    }

    const std::string opening = decode_text(std::string_view(bytes).substr(0, 256));
    if (!trim(opening).empty() && !trim(opening).starts_with('{') &&
        !trim(opening).starts_with('/')) {
        throw InputError(path.string() +
                         ": this is not a screenshot, and does not start with { as a recipe, "
                         "layout or kit manifest does.");
    }

    const Value json = parse_json(bytes, path.string(), is_bulk_of_layout);
    const Setting document(json, path.string());
    const auto format = document.find("format");
    const std::string stated = format ? format->value().text() : "";

    if (same_name(stated, layout_format)) {
        check_format(document, layout_format, layout_version);
        return {read_recipe(document.require("recipe"))};
    }
    if (same_name(stated, "undercroft-kit") ||
        (!format && (document.find("pieces") || document.find("include")))) {
        return {};
    }
    return {read_recipe(document)};
}

fs::path new_recipe_path(const fs::path& given, const Recipe& recipe) {
    std::error_code ignored;
    if (given.empty() || fs::is_directory(given, ignored)) {
        return given / suggested_file_name(recipe, ".json");
    }
    const std::string extension = lower_case(given.extension().string());
    const bool has_known_extension = extension == ".json" || extension == ".png";
    return (has_known_extension ? given.parent_path() / given.stem() : given).string() + ".json";
}

}  // namespace

std::string ShotFinish::text() const {
    return compact_json(
        Value::record({{"supersample", supersample}, {"transparent", is_transparent}}));
}

OpenedFile open_level_file(const fs::path& path) {
    if (fs::is_directory(path) || is_model_file(path)) {
        return {};
    }
    return is_png(path) ? open_screenshot(path) : open_json(path);
}

bool is_recipe_file(const fs::path& path) {
    try {
        const Value json = parse_json(read_file(path, recipe_limit_mb), path.string());
        read_recipe(Setting(json, path.string()));
        return true;
    } catch (const InputError&) {
        return false;
    }
}

bool is_kit_file(const fs::path& path) {
    try {
        return std::filesystem::file_size(path) == 0 || !open_level_file(path).recipe;
    } catch (const std::runtime_error&) {
        return false;
    }
}

std::string recipe_text(const Recipe& recipe) {
    return pretty_json(write_recipe(recipe));
}

std::string json_text_of(const fs::path& path) {
    try {
        std::string text = read_file(path, recipe_limit_mb);
        parse_json(text, path.string());
        return text;
    } catch (const InputError&) {
        return {};
    }
}

fs::path save_recipe(const Recipe& recipe, const fs::path& path, bool may_replace) {
    // The path may be that of a kit, layout or screenshot that was opened. Those are kept.
    const bool replaces = may_replace && is_recipe_file(path);
    AtomicFile file(replaces ? path : new_recipe_path(path, recipe),
                    replaces ? AtomicFile::IfPresent::replace : AtomicFile::IfPresent::renumber);
    file.write(pretty_json_with_comments(write_recipe(recipe), replaces ? json_text_of(path) : ""));
    return fs::absolute(file.commit());
}

std::string suggested_file_name(const Recipe& recipe, std::string_view extension) {
    std::string seed = recipe.seed.substr(0, 32);
    for (char& letter : seed) {
        letter = std::isalnum(static_cast<unsigned char>(letter)) != 0 ? letter : '_';
    }
    return fmt::format("undercroft-{}-{}{}", recipe.generator, seed, extension);
}

}  // namespace undercroft
