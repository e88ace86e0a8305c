#pragma once

#include "generators/kit/manifest/kit_loader.h"

namespace undercroft {

/// These return a manifest's document with one change, and keep all else that it says. `entry` is
/// an index into its "pieces". Whether the result is a good kit is for `build_kit` to say.

/// It drops what the new role has no use for.
Value with_role(const Value& document, std::size_t entry, std::optional<Role> role);

/// Its light, offset and measures turn with it.
Value with_turn(const Value& document, std::size_t entry, float degrees);
Value with_key(const Value& document, std::size_t entry, std::string_view key, const Value& value);
Value with_rules(const Value& document, const std::vector<PropRule>& rules);

/// The manifest's document with what a fresh import of its folder has of models that it does not
/// name, and with the pieces whose models have gone set aside under "missing", with their rules.
/// Those whose models have come back are taken from there.
Value with_new_models(const Manifest& manifest, const Value& imported);

/// The manifest's text for a file in `folder`, with its paths relative to that. With no folder,
/// they are absolute. It has the comments of `earlier`, as `pretty_json_with_comments` takes that.
std::string manifest_text(const Manifest& manifest, const std::filesystem::path& folder,
                          std::string_view earlier = {});

}  // namespace undercroft
