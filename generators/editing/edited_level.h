#pragma once

#include "generators/level.h"

namespace undercroft {

/// A generator's level with edits made. It makes those of objects itself, on the finished chunks,
/// and so serves every generator. The other kinds it hands on.
std::shared_ptr<const Level> edited_level(const std::shared_ptr<const Level>& generated,
                                          std::shared_ptr<const Kit> kit, const Edits& edits);

}  // namespace undercroft
