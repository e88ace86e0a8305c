#pragma once

#include "generators/settlement/ward.h"

namespace undercroft {

/// The level that is built on some wards. Throws `InputError` if the kit lacks a module.
std::shared_ptr<const Level> make_townscape(std::shared_ptr<const Wards> wards, Seed seed,
                                            Rolls rolls, std::shared_ptr<const Kit> kit);

}  // namespace undercroft
