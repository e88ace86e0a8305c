#pragma once

#include <array>

#include "engine/scene/scene.h"

namespace undercroft {

/// Flames share a few rhythms, so that a frame sets a few numbers however many flames there are.
/// Rhythm 0 is steady.
constexpr int flicker_rhythms = 16;

/// A lamp's rhythm follows from where it is in its chunk.
int rhythm_of(const Light& lamp);

/// Each rhythm's brightness at a moment: about 1, and within 0.2 of it.
std::array<float, flicker_rhythms> flicker_at(float seconds);

}  // namespace undercroft
