#pragma once

#include <filesystem>
#include <memory>

#include "engine/core/error.h"
#include "engine/core/value.h"
#include "engine/scene/kit.h"

namespace undercroft {

struct UsersKit;

/// Finds kits, and keeps the last one loaded, so that a new level does not read its models again.
/// Its functions throw `InputError`, and then keep the kit that they had.
class KitLibrary {
public:
    explicit KitLibrary(std::filesystem::path assets) : assets_(std::move(assets)) {}

    /// Turns what a user gave (a built-in kit's name, a manifest, a folder or a model) into what a
    /// recipe stores: the name, or an absolute path. A path is looked for from `folder`. A folder
    /// that holds kit.json stands for that.
    [[nodiscard]] std::string identify(const std::string& given,
                                       const std::filesystem::path& folder) const;

    /// `name` comes from `identify`. A kit is read again only if one of its files has changed. It
    /// borrows what it lacks from the built-in kit `lender`.
    std::shared_ptr<const Kit> load(const std::string& name, const std::string& lender,
                                    Notices& notices);

    /// Makes the next `load` read its files again.
    void forget() { kit_.reset(); }

    /// The last kit loaded that was not built in, or an earlier one with unsaved changes; or null.
    [[nodiscard]] UsersKit* users_kit(const std::string& name) const;

    [[nodiscard]] std::vector<UsersKit*> unsaved() const;

    /// All that it was read from; none for any other kit.
    [[nodiscard]] std::vector<std::filesystem::path> files_of(const std::string& name) const;

    /// Gives such a kit another manifest, which is not saved yet, and builds it for the next
    /// `load`.
    void revise(UsersKit& kit, Value document, const std::string& lender);

private:
    [[nodiscard]] std::vector<std::string> built_in_names() const;
    std::shared_ptr<const Kit> built_in(const std::string& name, Notices& notices);
    std::shared_ptr<const Kit> completed(Kit kit, const std::string& lender, Notices& notices);

    std::filesystem::path assets_;
    std::map<std::string, std::shared_ptr<UsersKit>> users_;
    std::string built_in_name_;
    std::shared_ptr<const Kit> built_in_;

    std::pair<std::string, std::string> name_and_lender_;
    std::shared_ptr<const Kit> kit_;
};

}  // namespace undercroft
