#include "engine/scene/lighting/masonry.h"

#include <algorithm>
#include <array>

namespace undercroft {
namespace {

/// Occluders run on past their ends, so that no ray slips between two that meet.
constexpr float overlap_m = 0.05F;

/// A pillar's occluders are a cross of this share of its width, which stays inside a round one.
constexpr float pillar_core = 0.62F;

/// Draws occluders in an instance's own space.
class Tracer {
public:
    Tracer(const Instance& instance, const Piece& piece, Masonry& masonry)
        : instance_(instance),
          bounds_(piece.bounds),
          heading_(Heading::from_yaw(instance.yaw)),
          masonry_(masonry) {}

    void occluder(glm::vec2 from, glm::vec2 to, float lintel) const {
        masonry_.occluders.push_back(
            {place(from), place(to), height(bounds_.min.y), height(bounds_.max.y), height(lintel)});
    }

    void along_x(float from, float to, float z) const {
        occluder({from, z}, {to, z}, bounds_.min.y);
    }

    void deck(float y, Masonry::Deck::Kind kind) const {
        masonry_.decks.push_back({on_plan(instance_.place(bounds_).bounds()), height(y), kind});
    }

private:
    [[nodiscard]] glm::vec2 place(glm::vec2 point) const {
        return on_plan(instance_.position) +
               (instance_.bend ? instance_.bend.place(point)
                               : heading_.turn(on_plan(instance_.scale) * point));
    }
    [[nodiscard]] float height(float y) const {
        return instance_.position.y + instance_.scale.y * y;
    }

    const Instance& instance_;
    const Bounds& bounds_;
    Heading heading_;
    Masonry& masonry_;
};

void trace(const Piece& piece, const Tracer& tracer) {
    using Kind = Masonry::Deck::Kind;
    const Bounds& bounds = piece.bounds;
    const float left = bounds.min.x - overlap_m;
    const float right = bounds.max.x + overlap_m;

    if (piece.role == Role::wall) {
        tracer.along_x(left, right, piece.centre_line);
    } else if (piece.role == Role::doorway) {
        tracer.along_x(left, piece.opening.min.x, piece.centre_line);
        tracer.along_x(piece.opening.max.x, right, piece.centre_line);
        tracer.occluder({left, piece.centre_line}, {right, piece.centre_line}, piece.opening.max.y);
    } else if (piece.role == Role::door && !piece.is_see_through) {
        tracer.along_x(left, right, bounds.centre().z);
    } else if (piece.role == Role::pillar) {
        const glm::vec2 centre = on_plan(bounds.centre());
        const glm::vec2 half = on_plan(bounds.size()) * (pillar_core / 2);
        for (const glm::vec2 arm : {half, glm::vec2(half.x, -half.y)}) {
            tracer.occluder(centre - arm, centre + arm, bounds.min.y);
        }
    } else if (piece.role == Role::floor) {
        tracer.deck(piece.surface, piece.has_tag(round_tag) ? Kind::round : Kind::square);
    } else if (piece.role == Role::stairs) {
        tracer.deck(bounds.min.y + piece.rise / 2, Kind::stairs);
    }
}

/// A part's ends on the plan, and then all else that it has.
using Signature = std::array<float, 7>;

std::vector<Signature> signatures_of(const Masonry& masonry) {
    std::vector<Signature> all;
    all.reserve(masonry.occluders.size() + masonry.decks.size());
    for (const Masonry::Occluder& it : masonry.occluders) {
        all.push_back({it.from.x, it.from.y, it.to.x, it.to.y, it.bottom, it.top, it.lintel});
    }
    for (const auto& [area, height, kind] : masonry.decks) {
        all.push_back({area.min.x, area.min.y, area.max.x, area.max.y, height, height - 1,
                       static_cast<float>(kind)});
    }
    std::sort(all.begin(), all.end());
    return all;
}

}  // namespace

Masonry Masonry::of(const Scene& scene, const Kit& kit) {
    Masonry masonry;
    for (const Instance& instance : scene.instances) {
        const Piece& piece = kit.pieces[instance.piece];
        const bool is_masonry =
            piece.module
                ? is_facade(*piece.module)
                : piece.role != Role::prop && piece.role != Role::ceiling && !is_wild(piece.role);
        if (is_masonry) {
            trace(piece, Tracer(instance, piece, masonry));
        }
    }
    return masonry;
}

std::vector<Rect> Masonry::differences_from(const Masonry& other) const {
    const std::vector<Signature> own = signatures_of(*this);
    const std::vector<Signature> theirs = signatures_of(other);
    std::vector<Signature> differing;
    std::set_symmetric_difference(own.begin(), own.end(), theirs.begin(), theirs.end(),
                                  std::back_inserter(differing));
    std::vector<Rect> areas;
    for (const Signature& it : differing) {
        const glm::vec2 from(it[0], it[1]);
        const glm::vec2 to(it[2], it[3]);
        areas.push_back({glm::min(from, to), glm::max(from, to)});
    }
    return areas;
}

void Masonry::add(const Masonry& other, glm::vec2 offset, const Rect& area) {
    const Rect wanted = area.moved(-offset);
    for (const Occluder& it : other.occluders) {
        if (wanted.meets(it.area())) {
            occluders.push_back({it.from + offset, it.to + offset, it.bottom, it.top, it.lintel});
        }
    }
    for (const Deck& it : other.decks) {
        if (wanted.meets(it.area)) {
            decks.push_back({it.area.moved(offset), it.height, it.kind});
        }
    }
}

}  // namespace undercroft
