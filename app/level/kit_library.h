#pragma once

#include <filesystem>
#include <memory>

#include "engine/core/error.h"
#include "engine/scene/kit.h"

namespace undercroft {

/// Finds kits, and keeps the last one loaded, so that a new level does not read its models again.
class KitLibrary {
public:
    explicit KitLibrary(std::filesystem::path assets) : assets_(std::move(assets)) {}

    /// Turns what a user gave (a built-in kit's name, a manifest, or a folder that holds kit.json)
    /// into what a recipe stores: the name, or an absolute path. A path is looked for from
    /// `folder`. Throws `InputError`.
    [[nodiscard]] std::string identify(const std::string& given,
                                       const std::filesystem::path& folder) const;

    /// `name` comes from `identify`. A kit is read again only if its manifest has changed. It
    /// borrows what it lacks from the built-in kit `lender`. Throws `InputError`.
    std::shared_ptr<const Kit> load(const std::string& name, const std::string& lender,
                                    Notices& notices);

    /// Makes the next `load` read its files again.
    void forget() { kit_.reset(); }

private:
    [[nodiscard]] std::vector<std::string> built_in_names() const;

    std::filesystem::path assets_;
    std::filesystem::path manifest_;
    std::string lender_;
    std::filesystem::file_time_type modified_;
    std::shared_ptr<const Kit> kit_;
};

}  // namespace undercroft
