#pragma once

#include "generators/townscape/ward.h"

namespace undercroft {

/// The level that is built on some wards. Throws `InputError` if the kit lacks a module.
std::shared_ptr<const Level> make_townscape(std::shared_ptr<const Wards> wards, Seed seed,
                                            std::shared_ptr<const Kit> kit);

/// On the bridge or the quay that is nearest to `near`, looking over the water as nearly toward
/// `subject` as it can. Both are from the origin.
Level::Start find_outlook(const Ward& ward, glm::vec2 near, glm::vec2 subject);

}  // namespace undercroft
