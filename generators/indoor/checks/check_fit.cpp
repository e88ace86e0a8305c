#include "generators/indoor/checks/check_fit.h"

#include <fmt/core.h>

#include "engine/core/footprints.h"

namespace undercroft {
namespace {

/// Pieces may be this far into each other, or this far apart, and count as touching.
constexpr float fit_tolerance_m = 0.003F;

struct Standing {
    const Piece* piece;
    OrientedBox box;
    std::array<glm::vec2, 2> ends;  ///< Of a wall's centre line.
    bool is_judged;
};

bool is_walling(const Piece& piece) {
    return piece.role == Role::wall || piece.role == Role::doorway;
}

bool share_height(const OrientedBox& a, const OrientedBox& b, float by) {
    return std::min(a.top, b.top) - std::max(a.bottom, b.bottom) > by;
}

/// The pieces that stand in one chunk or reach into it, relative to its corner.
class Neighbourhood {
public:
    Neighbourhood(const CheckInputWith<IndoorPlan>& subject, ChunkCoord centre)
        : footprints_(area) {
        for (const ChunkCoord chunk : ChunkRange::around(centre, 1).chunks()) {
            if (const auto found = subject.chunks.find(chunk); found != subject.chunks.end()) {
                add(*found->second, subject.kit, chunk.offset_from(centre), chunk == centre);
            }
        }
    }

    [[nodiscard]] const std::vector<Standing>& pieces() const { return pieces_; }

    /// Another piece near `box` for which `test` holds, or null.
    template <typename Test>
    [[nodiscard]] const Standing* find(const Standing& besides, const OrientedBox& box,
                                       Test test) const {
        const Standing* found = nullptr;
        const auto is_it = [&](std::size_t index, const OrientedBox&) {
            found = &pieces_[index];
            return found != &besides && test(*found);
        };
        return footprints_.any_near(box, is_it) ? found : nullptr;
    }

private:
    /// No piece reaches further from its chunk than half of the largest size.
    static constexpr Rect area{glm::vec2(-20), glm::vec2(chunk_size_m + 20)};

    void add(const Scene& scene, const Kit& kit, glm::vec3 offset, bool is_judged) {
        for (const Instance& instance : scene.instances) {
            const Piece& piece = kit.pieces[instance.piece];
            if (piece.role == Role::floor || piece.role == Role::ceiling) {
                continue;
            }
            const OrientedBox box = instance.place(piece.bounds).moved(offset);
            if (!on_plan(box.bounds()).meets(area)) {
                continue;
            }
            const auto end = [&](float x) {
                return on_plan(instance.place({x, 0, piece.wall().centre_line}) + offset);
            };
            pieces_.push_back(
                {&piece, box, {end(piece.bounds.min.x), end(piece.bounds.max.x)}, is_judged});
            footprints_.add(box);
        }
    }

    std::vector<Standing> pieces_;
    Footprints footprints_;
};

const Standing* find_intersecting(const Neighbourhood& near, const Standing& prop) {
    OrientedBox core = prop.box;
    core.half_size -= fit_tolerance_m;
    return near.find(prop, core, [&](const Standing& other) {
        return share_height(core, other.box, fit_tolerance_m) &&
               footprints_overlap(core, other.box);
    });
}

bool is_met(const Neighbourhood& near, const Standing& wall, glm::vec2 end) {
    const float height = (wall.box.bottom + wall.box.top) / 2;
    return near.find(wall, {end, glm::vec2(fit_tolerance_m)}, [&](const Standing& other) {
        return is_walling(*other.piece) && other.box.bottom < height + fit_tolerance_m &&
               height < other.box.top && other.box.distance_to(end) < fit_tolerance_m;
    }) != nullptr;
}

/// The wall beside a doorway may have been broken.
bool is_by_breach(const IndoorPlan& layout, ChunkCoord chunk, glm::vec3 point) {
    const int floor = floor_at(point.y);
    const glm::vec2 place = on_plan(point + chunk.offset_from(layout.origin));
    bool is_found = false;
    for (const GridPoint cell : GridRect::under(Rect{place, place}.grown(1), cell_size_m)) {
        is_found = is_found || (floor >= 0 && floor < layout.floor_count() &&
                                layout.at(floor, cell) == Cell::breach);
    }
    return is_found;
}

bool is_doubled(const Neighbourhood& near, const Standing& wall) {
    const glm::vec2 middle = (wall.ends[0] + wall.ends[1]) / 2.0F;
    return near.find(wall, {middle, glm::vec2(fit_tolerance_m)}, [&](const Standing& other) {
        constexpr float same_line_m = 0.1F;
        const glm::vec2 off =
            other.box.heading.turn_back(middle - (other.ends[0] + other.ends[1]) / 2.0F);
        return is_walling(*other.piece) && share_height(wall.box, other.box, same_line_m * 2) &&
               std::abs(off.y) < same_line_m &&
               std::abs(off.x) < other.box.half_size.x - same_line_m;
    }) != nullptr;
}

}  // namespace

void check_fit(const CheckInputWith<IndoorPlan>& subject, Faults& faults) {
    for (const auto& [chunk, scene] : subject.chunks) {
        subject.progress("Checking", 0, 0);
        if (!subject.region.contains(chunk)) {
            continue;
        }
        const Neighbourhood near(subject, chunk);
        for (const Standing& it : near.pieces()) {
            const auto report = [&, corner = chunk.corner()](Faults::Kind kind,
                                                             const std::string& message,
                                                             glm::vec2 point) {
                faults.add(kind, message, corner + glm::dvec3(at_height(point, it.box.bottom)));
            };
            if (it.is_judged && it.piece->role == Role::prop) {
                if (const Standing* const other = find_intersecting(near, it)) {
                    report(Faults::Kind::overlap,
                           fmt::format("The prop {} intersects {}", it.piece->name,
                                       other->piece->name),
                           it.box.centre);
                }
            }
            if (!it.is_judged || !is_walling(*it.piece)) {
                continue;
            }
            for (const glm::vec2 end : it.ends) {
                const bool may_stand_free =
                    it.piece->role == Role::doorway &&
                    is_by_breach(subject.plan, chunk, at_height(end, it.box.bottom));
                if (!may_stand_free && !is_met(near, it, end)) {
                    report(Faults::Kind::wall, "There is a gap in the wall", end);
                }
            }
            if (is_doubled(near, it)) {
                report(Faults::Kind::wall, "A wall is doubled", it.box.centre);
            }
        }
    }
}

}  // namespace undercroft
