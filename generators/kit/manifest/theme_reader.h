#pragma once

#include "engine/core/error.h"
#include "engine/core/setting.h"
#include "generators/kit/kit.h"

namespace undercroft {

/// A list of tags, in lower case.
Tags read_tags(const Setting& given);

/// In lower case, with underscores between its words, as a tag is. A standard theme may be spelt in
/// any way that `same_name` allows. Its errors are about `given`.
Theme read_theme_name(std::string_view text, const Setting& given);

/// Reads a manifest's "themes" into the kit, whose pieces have been read, and notes any arrangement
/// that none of its props has a tag for. Throws `InputError`.
void read_themes(const Setting& themes, Kit& kit, Notices& notices);

}  // namespace undercroft
