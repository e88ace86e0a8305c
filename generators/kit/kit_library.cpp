#include "generators/kit/kit_library.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/platform/read_file.h"
#include "generators/kit/fill_gaps.h"
#include "generators/kit/manifest/manifest_edits.h"
#include "generators/kit/users_kit.h"

namespace undercroft {

namespace fs = std::filesystem;

namespace {

/// The last part of a kit's path, or two for a kit.json. A folder that has the user's own name is
/// never one of them.
std::string short_name(const fs::path& kit) {
    const fs::path folder = kit.parent_path();
    if (lower_case(kit.filename().string()) == manifest_name && !is_users_name(folder.filename())) {
        return (folder.filename() / kit.filename()).generic_string();
    }
    return is_users_name(kit.filename()) ? "kit" : kit.filename().string();
}

}  // namespace

std::string KitLibrary::identify(const std::string& given, const fs::path& folder,
                                 const std::string& id) const {
    const std::vector<std::string> built_in = built_in_names();
    for (const std::string& name : built_in) {
        if (same_name(name, given)) {
            return name;
        }
    }

    std::optional<fs::path> found = find_named_file(folder, registry_.path_of(id));
    found = found ? found : find_named_file(folder, given);
    if (!found && !id.empty()) {
        throw InputError(
            fmt::format("kit: this level needs the kit \"{}\", which is not here. Put it in {}, or "
                        "name it with --kit.",
                        given, fs::absolute(folder / ".").lexically_normal().string()));
    }
    if (!found) {
        throw InputError(fmt::format(
            "kit: there is no file or built-in kit called \"{}\". With --kit, name a folder of "
            "models, a manifest, or one of: {}.",
            given, join(built_in, ", ")));
    }
    const fs::path path = fs::absolute(fs::is_directory(*found)
                                           ? find_named_file(*found, manifest_name).value_or(*found)
                                           : *found)
                              .lexically_normal();
    return (path.has_filename() ? path : path.parent_path()).string();
}

KitLibrary::Alias KitLibrary::alias_of(const std::string& name) const {
    if (!fs::path(name).is_absolute()) {
        return {name};
    }

    std::string alias = short_name(name);
    for (const std::string& other : built_in_names()) {
        alias.insert(0, same_name(alias, other) ? "./" : "");
    }
    const UsersKit* const kit = users_kit(name);
    if (kit == nullptr || !kit->has_unsaved_changes) {
        return {alias, registry_.id_for(name)};
    }
    const fs::path copy = kit->is_guessed ? fs::path(alias) / manifest_name : fs::path(alias);
    return {alias, registry_.id_for_copy(copy.string(), manifest_text(kit->manifest, {}))};
}

std::shared_ptr<const Kit> KitLibrary::load(const std::string& name, const std::string& lender,
                                            Notices& notices, bool is_lenient) {
    UsersKit* const known = users_kit(name);
    const bool has_changed = known != nullptr && known->store->log.has_changed();
    if (kit_ && name_and_lender_ == std::pair(name, lender) && !has_changed) {
        return kit_;
    }

    if (name == lender) {
        kit_ = built_in(name, notices);
    } else if (!fs::path(name).is_absolute()) {
        kit_ = completed(*built_in(name, notices), lender, notices);
    } else {
        const auto users =
            known != nullptr ? users_.at(name) : std::make_shared<UsersKit>(UsersKit{name});
        try {
            kit_ = completed(read(*users, notices, is_lenient), lender, notices);
        } catch (const NoUsablePieces& error) {
            if (!is_lenient) {
                throw;
            }
            notices.push_back(fmt::format("{} The built-in kit stands in for it.", error.what()));
            kit_ = built_in(lender, notices);
        }
        std::erase_if(users_, [](const auto& it) { return !it.second->has_unsaved_changes; });
        users_[name] = users;
    }
    name_and_lender_ = {name, lender};
    return kit_;
}

Kit KitLibrary::read(UsersKit& kit, Notices& notices, bool is_lenient) const {
    return reader ? reader(kit, notices, is_lenient) : kit.read(notices, is_lenient);
}

UsersKit* KitLibrary::users_kit(const std::string& name) const {
    const auto found = users_.find(name);
    return found != users_.end() ? found->second.get() : nullptr;
}

std::vector<UsersKit*> KitLibrary::unsaved() const {
    std::vector<UsersKit*> kits;
    for (const auto& [name, kit] : users_) {
        if (kit->has_unsaved_changes) {
            kits.push_back(kit.get());
        }
    }
    return kits;
}

std::vector<fs::path> KitLibrary::files_of(const std::string& name) const {
    const UsersKit* const kit = users_kit(name);
    return kit != nullptr ? kit->store->log.watched() : std::vector<fs::path>();
}

void KitLibrary::revise(UsersKit& kit, Value document, const std::string& lender, bool is_lenient) {
    Manifest next = kit.manifest;
    next.document = std::move(document);
    Notices heard_before;
    kit_ = completed(kit.build(next, is_lenient, heard_before), lender, heard_before);
    name_and_lender_ = {kit.path.string(), lender};
    kit.manifest = std::move(next);
    kit.has_unsaved_changes = true;
}

std::shared_ptr<const Kit> KitLibrary::built_in(const std::string& name, Notices& notices) {
    if (name != built_in_name_) {
        built_in_ =
            std::make_shared<const Kit>(load_kit(assets_ / "kits" / name / manifest_name, notices));
        built_in_name_ = name;
    }
    return built_in_;
}

std::shared_ptr<const Kit> KitLibrary::completed(Kit kit, const std::string& lender,
                                                 Notices& notices) {
    fill_gaps(kit, *built_in(lender, notices), notices);
    return std::make_shared<const Kit>(std::move(kit));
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
