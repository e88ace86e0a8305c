#include "app/level/kit_library.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/scene/loading/kit_loader.h"
#include "engine/scene/loading/read_file.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

constexpr const char* manifest_name = "kit.json";

void lend(const Kit& lender, Kit& kit, Notices& notices) {
    const bool lacks_masonry = lender.can_build() && !kit.can_build();
    if (lacks_masonry && lender.with_role(Role::tree).empty()) {
        throw InputError(
            fmt::format("kit: {} has no walls or floors, which this level is built of. Use it for "
                        "a landscape or a town.",
                        quote(kit.name)));
    }
    std::vector<std::string> lacking;
    if (lacks_masonry) {
        Kit masonry = lender;
        std::erase_if(masonry.pieces,
                      [](const Piece& it) { return it.module || is_wild(it.role); });
        kit.include(std::move(masonry));
        lacking.emplace_back("all of the dungeon's");
    }
    for (const Role role : wild_roles) {
        if (kit.with_role(role).empty() && !lender.with_role(role).empty()) {
            lacking.push_back(role_names()[static_cast<std::size_t>(role)]);
        }
    }
    for (std::size_t i = 0; i < module_names().size(); ++i) {
        const auto module = static_cast<Module>(i);
        if (kit.with_module(module).empty() && !lender.with_module(module).empty()) {
            lacking.push_back(module_names()[i]);
        }
    }
    if (!lacking.empty()) {
        notices.push_back(fmt::format("The kit {} takes these pieces from the built-in one: {}.",
                                      quote(kit.name), join(lacking, ", ")));
    }
    kit.borrow_from(lender);
}

}  // namespace

std::string KitLibrary::identify(const std::string& given, const fs::path& folder) const {
    const std::vector<std::string> built_in = built_in_names();
    for (const std::string& name : built_in) {
        if (same_name(name, given)) {
            return name;
        }
    }

    std::optional<fs::path> manifest = find_named_file(folder, given);
    if (!manifest) {
        throw InputError(fmt::format(
            "kit: there is no file or built-in kit called \"{}\". Name a manifest, or one of: {}.",
            given, join(built_in, ", ")));
    }
    if (fs::is_directory(*manifest)) {
        manifest = find_named_file(*manifest, manifest_name);
    }
    if (!manifest) {
        throw InputError(
            fmt::format("kit: the folder {} has no {}. docs/kits.md shows how to write one.", given,
                        manifest_name));
    }
    if (lower_case(manifest->extension().string()) == ".obj") {
        throw InputError(
            fmt::format("kit: {} is one model. A kit is a JSON manifest that lists its models; "
                        "docs/kits.md shows how to write one.",
                        given));
    }
    return fs::absolute(*manifest).lexically_normal().string();
}

std::shared_ptr<const Kit> KitLibrary::load(const std::string& name, const std::string& lender,
                                            Notices& notices) {
    const fs::path manifest =
        fs::path(name).is_absolute() ? fs::path(name) : assets_ / "kits" / name / manifest_name;
    std::error_code ignored;
    const fs::file_time_type modified = fs::last_write_time(manifest, ignored);

    if (!kit_ || manifest != manifest_ || modified != modified_ || lender != lender_) {
        Kit kit = load_kit(manifest, notices);
        if (name != lender) {
            lend(load_kit(assets_ / "kits" / lender / manifest_name, notices), kit, notices);
        }
        lender_ = lender;
        kit_ = std::make_shared<const Kit>(std::move(kit));
        manifest_ = manifest;
        modified_ = modified;
    }
    return kit_;
}

std::vector<std::string> KitLibrary::built_in_names() const {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(assets_ / "kits")) {
        if (fs::exists(entry.path() / manifest_name)) {
            names.push_back(entry.path().filename().string());
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

}  // namespace undercroft
