#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/coordinates.h"
#include "generators/kit/import/guesses.h"
#include "generators/kit/manifest/measure_piece.h"

namespace undercroft {
namespace {

using From = DepthMap::From;

/// A wall that is thicker would narrow a corridor too much.
constexpr float thickest_m = 1.4F;
constexpr float squashed_m = 1;
constexpr float thinnest_m = 0.2F;
constexpr float widest_bars_m = 0.5F;  ///< Between the bars of a gate.
constexpr glm::vec2 least_opening_m{1.02F, 1.9F};

/// Unlike a corner, which is seen from above to leave most of its rectangle empty.
bool is_straight(const Candidate& it) {
    return it.size().z < it.size().x * 0.4F || it.from(From::above).coverage() > 0.8F;
}

bool is_wall_shaped(const Candidate& it) {
    const glm::vec3 size = it.size();
    return size.y > size.x * 0.2F && size.y < size.x * 4.5F &&
           it.from(From::front).coverage() > 0.85F && is_straight(it);
}

/// The front is the side that has faces; failing that, the one from which things stand out, or the
/// one that is carved deeper. A wall whose sides are alike is left as it is.
void face_forward(Candidate& it) {
    const DepthMap front = it.from(From::front);
    const DepthMap back = it.from(From::back);
    const float slack = it.size().y * 0.002F;
    const bool is_backward =
        std::abs(front.facing() - back.facing()) > 0.3F
            ? back.facing() > front.facing()
            : back.depth() + back.roughness() > 1.3F * (front.depth() + front.roughness()) + slack;
    if (is_backward) {
        it.turn(180);
    }
}

/// How far the masonry's middle is in front of the middle of the bounds.
float lean_of(const Candidate& it) {
    return (it.from(From::back).depth() - it.from(From::front).depth()) / 2;
}

/// From above and from the next room, a wall is seen from behind. A bare sheet needs a thickness to
/// collide with, too.
void finish(Candidate& it) {
    if (it.from(From::back).facing() < 0.5F) {
        it.keys.set("two_sided", true);
    }
    Bounds bounds = it.mesh.bounds();
    bounds.min.z = std::min(bounds.min.z, bounds.max.z - thinnest_m);

    // A plinth that is wider than the masonry over it must not hold the neighbours apart.
    if (const Bounds top = band_of(it.mesh, 0.8F, 1);
        it.role == Role::doorway && is_about(top.size().x, bounds.size().x, 0.1F)) {
        bounds.min.x = top.min.x;
        bounds.max.x = top.max.x;
    }
    if (glm::distance(bounds.size(), it.size()) > 0.01F) {
        it.keys.set("bounds",
                    Value::record({{"min", rounded(bounds.min)}, {"max", rounded(bounds.max)}}));
    }
}

/// The main wall, and how it was stretched to suit the grid.
struct Pattern {
    glm::vec3 natural{cell_size_m, storey_height_m, squashed_m};
    glm::vec3 fitted{0};
    float squash = 1;
    const Candidate* wall = nullptr;

    [[nodiscard]] bool matches(const Candidate& it) const {
        return wall != nullptr && is_about(it.size().x, natural.x) &&
               is_about(it.size().y, natural.y);
    }
};

Pattern fit_main_wall(Candidate& wall) {
    const glm::vec3 size = wall.size();
    const float squash = size.z > thickest_m ? squashed_m / size.z : 1;
    const Pattern pattern{size, {cell_fraction(size.x), cell_fraction(size.y), 0}, squash, &wall};
    wall.stretch_to(pattern.fitted + glm::vec3(0, 0, squash < 1 ? squashed_m : 0));
    finish(wall);
    wall.note += squash < 1 ? fmt::format(" It was {:.2g} m thick, and is squashed.", size.z) : "";
    return pattern;
}

void take_doorway(Candidate& it, const Pattern& pattern) {
    const glm::vec2 gap = measure_opening(it.mesh).value().size();
    face_forward(it);
    const glm::vec3 size = it.size();
    const DepthMap front = it.from(From::front);
    if (gap.x < least_opening_m.x || gap.y < least_opening_m.y || gap.y > size.y * 0.99F) {
        it.leave_out(fmt::format(
            "Its opening of {:.2g} x {:.2g} m is too small to walk through, or has no lintel.",
            gap.x, gap.y));
    } else if (size.x > cell_size_m * 1.7F || size.y > storey_height_m * 1.5F) {
        it.leave_out("It is much larger than a cell.");
    } else if (std::min(front.coverage({{0, 0.85F}, {0.2F, 1}}),
                        front.coverage({{0.8F, 0.85F}, {1, 1}})) < 0.6F) {
        it.leave_out("It is a bare arch, and would leave holes at its upper corners.");
    } else {
        it.take(Role::doorway, fmt::format("Its opening is {:.2g} x {:.2g} m.", gap.x, gap.y));
        const float depth = std::min(size.z * pattern.squash, thickest_m);
        it.stretch_to({0, 0, depth < size.z ? depth : 0});
        it.keys.set("centre_line", rounded(it.mesh.bounds().centre().z));
        finish(it);
    }
}

void take_door(Candidate& it, const Pattern& pattern) {
    const glm::vec3 size = it.size();
    if (it.name.means(Meaning::wall) && pattern.matches(it)) {
        it.leave_out(it.from(From::front).coverage() < 0.8F
                         ? "Its opening does not lie between two jambs."
                         : "It is a wall with a shut door or a blind arch in it, which would pass "
                           "for a way on.");
    } else if (size.z > size.x * 0.6F || size.y < 1.5F) {
        it.leave_out("It is named as a door or a doorway, and has the shape of neither.");
    } else {
        const bool is_barred = it.from(From::front).coverage({{0.2F, 0.2F}, {0.8F, 0.7F}}) < 0.7F;
        it.take(Role::door, is_barred ? "It is barred, and has no gap to walk through."
                                      : "It has no gap to walk through.");
        if (is_barred) {
            it.keys.set("see_through", true);
        }
        finish(it);
    }
}

void take_variant(Candidate& it, const Pattern& pattern) {
    const Candidate& wall = *pattern.wall;
    if (it.from(From::front).coverage() < wall.from(From::front).coverage() - 0.02F) {
        it.leave_out("It has a hole, through which there would be nothing to see.");
        return;
    }
    if (static_cast<int>(wall.keys["turn"].number() - it.keys["turn"].number()) % 360 == 180) {
        it.turn(180);
    }
    face_forward(it);
    it.stretch_to(pattern.fitted +
                  glm::vec3(0, 0, pattern.squash < 1 ? it.size().z * pattern.squash : 0));
    it.take(Role::wall, fmt::format("It has the size of {}.", wall.label));
    it.keys.set("centre_line", rounded(it.mesh.bounds().centre().z + lean_of(it) - lean_of(wall)));
    if (it.size().z > wall.size().z + 0.15F ||
        it.from(From::front).difference(wall.from(From::front), 0.1F) > 0.08F) {
        it.keys.set("keep_clear", true);
    }
    finish(it);
}

/// Whether a name leaves it open that this is part of a wall.
bool may_be_wall(const Name& name) {
    return name.means(Meaning::wall) || name.means(Meaning::opening) || !name.has_noun();
}

void sort_out(Candidate& it, const Pattern& pattern) {
    const Name& name = it.name;
    const bool is_module = pattern.matches(it) && is_straight(it) && !name.means(Meaning::junction);
    if (name.prop_defaults() != nullptr && !is_module) {
        return;
    }
    if ((name.means(Meaning::opening) || is_module) && is_doorway_shaped(it) &&
        measure_opening(it.mesh).value().size().x > widest_bars_m) {
        take_doorway(it, pattern);
    } else if (name.means(Meaning::opening)) {
        take_door(it, pattern);
    } else if (is_module && (name.means(Meaning::wall) || is_wall_shaped(it))) {
        take_variant(it, pattern);
    } else if (name.means(Meaning::wall)) {
        it.leave_out(
            "It is a corner or a part of a wall. Levels are built of whole straight walls and "
            "pillars.");
    }
}

}  // namespace

bool is_doorway_shaped(const Candidate& candidate) {
    return candidate.size().y > 0 && measure_opening(candidate.mesh) &&
           candidate.from(From::front).coverage({{0.3F, 0.02F}, {0.7F, 0.4F}}) < 0.7F;
}

float cell_fraction(float length) {
    return length > cell_size_m * 1.1F
               ? 0
               : cell_size_m / std::clamp(std::round(cell_size_m / length), 1.0F, 8.0F);
}

void choose_main_wall(Candidates& all) {
    std::vector<Candidate*> walls;
    for (Candidate& it : all) {
        if (!it.is_open() || !may_be_wall(it.name)) {
            continue;
        }
        // A block as thick as a cell is turned if a way leads through it along X.
        it.lay_along_x();
        if (it.name.means(Meaning::opening) && is_about(it.size().x, it.size().z, 0.1F) &&
            !is_doorway_shaped(it)) {
            it.turn(90);
        }
        const bool is_named = it.name.means(Meaning::wall);
        if (!it.name.means(Meaning::opening) && it.name.prop_defaults() == nullptr &&
            is_wall_shaped(it) && (is_named || it.size().z < it.size().x * 0.35F)) {
            walls.push_back(&it);
        }
    }

    // The size that most walls share is the module; of that size, the plainest is the pattern.
    // Where no name helps, a smaller slab may be a door.
    std::vector<glm::vec3> sizes;
    std::transform(walls.begin(), walls.end(), std::back_inserter(sizes),
                   [](const Candidate* it) { return it->size(); });
    const auto merit = [&](std::size_t i) {
        const Name& name = walls[i]->name;
        const auto peers = std::count_if(sizes.begin(), sizes.end(), [&](glm::vec3 other) {
            return is_about(other.x, sizes[i].x) && is_about(other.y, sizes[i].y);
        });
        return std::tuple(name.means(Meaning::wall), !name.means(Meaning::junction),
                          !name.means(Meaning::cave), !name.means(Meaning::damaged), peers,
                          name.means(Meaning::wall) ? 0 : sizes[i].x * sizes[i].y,
                          -std::ssize(name.words()), std::round(sizes[i].z / sizes[i].y * -50),
                          -std::ssize(walls[i]->label));
    };
    std::size_t best = 0;
    for (std::size_t i = 1; i < walls.size(); ++i) {
        best = merit(i) > merit(best) ? i : best;
    }
    if (!walls.empty()) {
        Candidate& wall = *walls[best];
        wall.take(Role::wall, wall.name.means(Meaning::wall)
                                  ? "The plainest whole wall: it sets the module."
                                  : "It has the shape of a wall, and sets the module.");
        wall.is_main = true;
        face_forward(wall);
    }
}

void guess_walls(Candidates& all) {
    const auto wall =
        std::find_if(all.begin(), all.end(), [](const Candidate& it) { return it.is_main; });
    const Pattern pattern = wall != all.end() ? fit_main_wall(*wall) : Pattern();
    for (Candidate& it : all) {
        if (it.is_open() && may_be_wall(it.name) && !it.name.means(Meaning::unplaceable) &&
            !it.name.means(Meaning::stairs)) {
            sort_out(it, pattern);
        }
    }

    const auto variants = std::count_if(all.begin(), all.end(), [](const Candidate& it) {
        return it.role == Role::wall && !it.is_main;
    });
    if (variants > 0) {
        wall->keys.set("weight", std::min<std::ptrdiff_t>(2 + 2 * variants, 1000));
    }
}

}  // namespace undercroft
