#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "engine/core/error.h"
#include "engine/core/value.h"
#include "generators/kit/kit.h"
#include "generators/kit/kit_registry.h"

namespace undercroft {

struct UsersKit;

/// Finds kits, and keeps the last one loaded, so that a new level does not read its models again.
/// Its functions throw `InputError`, and then keep the kit that they had.
class KitLibrary {
public:
    /// `registry` is the folder of its `KitRegistry`.
    explicit KitLibrary(std::filesystem::path assets, std::filesystem::path registry = {})
        : assets_(std::move(assets)), registry_(std::move(registry)) {}

    /// Turns what a user gave (a built-in kit's name, a manifest, a folder or a model) into what a
    /// recipe stores: the name, or an absolute path. A path is looked for from `folder`. A folder
    /// that holds kit.json stands for that. The kit that has `id` comes first, if it is known here.
    [[nodiscard]] std::string identify(const std::string& given,
                                       const std::filesystem::path& folder,
                                       const std::string& id = {}) const;

    /// What `identify` turns back into `name`, and that tells others nothing of where the kit is.
    struct Alias {
        std::string name;
        std::string id;  ///< Empty for a built-in kit, or if it could not be remembered.
    };

    /// If the kit has corrections that are not saved, the id stands for it with those.
    [[nodiscard]] Alias alias_of(const std::string& name) const;

    /// `name` comes from `identify`. A kit is read again only if one of its files has changed. It
    /// borrows what it lacks from the built-in kit `lender`. If it `is_lenient`, pieces that cannot
    /// be read are left out with a notice, even if that leaves only the lender's.
    std::shared_ptr<const Kit> load(const std::string& name, const std::string& lender,
                                    Notices& notices, bool is_lenient = false);

    /// Makes the next `load` read its files again.
    void forget() { kit_.reset(); }

    /// The last kit loaded that was not built in, or an earlier one with unsaved changes; or null.
    [[nodiscard]] UsersKit* users_kit(const std::string& name) const;

    [[nodiscard]] std::vector<UsersKit*> unsaved() const;

    /// All that it was read from; none for any other kit.
    [[nodiscard]] std::vector<std::filesystem::path> files_of(const std::string& name) const;

    /// Gives such a kit another manifest, which is not saved yet, and builds it for the next
    /// `load`.
    void revise(UsersKit& kit, Value document, const std::string& lender, bool is_lenient = false);

    /// `UsersKit::read`, or `reader` in its place if there is one.
    Kit read(UsersKit& kit, Notices& notices, bool is_lenient = false) const;
    std::function<Kit(UsersKit&, Notices&, bool is_lenient)> reader;

private:
    [[nodiscard]] std::vector<std::string> built_in_names() const;
    std::shared_ptr<const Kit> built_in(const std::string& name, Notices& notices);
    std::shared_ptr<const Kit> completed(Kit kit, const std::string& lender, Notices& notices);

    std::filesystem::path assets_;
    KitRegistry registry_;
    std::map<std::string, std::shared_ptr<UsersKit>> users_;
    std::string built_in_name_;
    std::shared_ptr<const Kit> built_in_;

    std::pair<std::string, std::string> name_and_lender_;
    std::shared_ptr<const Kit> kit_;
};

}  // namespace undercroft
