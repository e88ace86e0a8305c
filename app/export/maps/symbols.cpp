#include "app/export/maps/symbols.h"

#include "generators/level/ink.h"

namespace undercroft {
namespace {

constexpr float leaf_m = 0.62F;
constexpr float tread_m = 0.55F;

Polyline shrunk(Polyline outline, glm::vec2 centre, glm::vec2 share) {
    for (glm::vec2& point : outline) {
        point = centre + (point - centre) * share;
    }
    return outline;
}

/// Rubble, bones and straw: a few pebbles within the piece's bounds.
std::vector<Polyline> scatter(const Instance& instance, const Piece& piece) {
    Random random{Seed(instance.id)};
    std::vector<Polyline> pebbles;
    for (int i = 0; i < 4; ++i) {
        const float x = random.uniform(piece.bounds.min.x, piece.bounds.max.x);
        const float z = random.uniform(piece.bounds.min.z, piece.bounds.max.z);
        pebbles.push_back(
            circle(on_plan(instance.place(glm::vec3(x, 0, z))), random.uniform(0.05F, 0.15F), 5));
    }
    return pebbles;
}

}  // namespace

void draw_door(Drawing& drawing, glm::vec2 from, glm::vec2 to, DoorKind kind, int key) {
    const glm::vec2 middle = (from + to) / 2.0F;
    if (kind == DoorKind::secret) {
        drawing.add({bar(from, to, leaf_m * 0.8F)}, ink::wash(ink::black));
        drawing.items.emplace_back(Drawing::Label{"S", middle + glm::vec2(0, 0.8F), 2.5F, ink::red,
                                                  Drawing::Label::Face::bold, true, ink::white});
    } else if (kind != DoorKind::open) {
        drawing.add({bar(from, to, leaf_m)},
                    ink::outlined(key >= 0 ? colour_of_key(key) : ink::white, 0.13F));
        if (kind == DoorKind::locked) {
            drawing.add({circle(middle, 0.46F)}, ink::outlined(ink::white, 0.11F));
            drawing.add({circle(middle, 0.19F, 10)}, ink::wash(ink::black));
        }
    }
}

void draw_stair(Drawing& drawing, glm::vec2 top, glm::vec2 foot, float width) {
    const glm::vec2 way = glm::normalize(foot - top);
    const auto count = static_cast<int>(glm::distance(top, foot) / tread_m);
    std::vector<Polyline> treads;
    for (int i = 0; i < count; ++i) {
        const float share = (static_cast<float>(i) + 0.5F) / static_cast<float>(count);
        const glm::vec2 half = glm::vec2(way.y, -way.x) * width * (0.46F - 0.33F * share);
        treads.push_back({glm::mix(top, foot, share) - half, glm::mix(top, foot, share) + half});
    }
    drawing.add(std::move(treads), ink::pen(0.13F));
}

void draw_key(Drawing& drawing, glm::vec2 centre, int key) {
    const auto at = [&](float x, float y) { return centre + glm::vec2(x, y); };
    Polyline bow = circle(at(-0.62F, 0), 0.36F);
    bow.push_back(bow.front());
    const std::vector<Polyline> lines{
        bow, {at(-0.25F, 0), at(1, 0), at(1, 0.42F)}, {at(0.58F, 0), at(0.58F, 0.36F)}};
    drawing.add(lines, ink::pen(0.62F, ink::white));
    drawing.add(lines, ink::pen(0.34F));
    drawing.add(lines, ink::pen(0.18F, colour_of_key(key)));
}

void draw_flame(Drawing& drawing, glm::vec2 centre) {
    drawing.add({circle(centre, 0.2F, 10)}, ink::outlined(ink::gold, 0.05F));
}

void Furniture::draw(Drawing& drawing, const Instance& instance, const Piece& piece) {
    const auto [known, is_new] = outlines_.try_emplace(&piece);
    if (is_new) {
        for (const Vertex& vertex : piece.mesh().vertices) {
            known->second.push_back(on_plan(vertex.position));
        }
        known->second = convex_hull(std::move(known->second));
    }
    const auto placed = [&](Polyline outline) {
        for (glm::vec2& point : outline) {
            point = on_plan(instance.place(at_height(point, 0)));
        }
        return outline;
    };

    const Polyline& outline = known->second;
    const Rect area = on_plan(piece.bounds);
    const glm::vec2 inset = glm::max(1.0F - 0.36F / glm::max(area.size(), 0.01F), 0.0F);
    const bool is_flat = piece.bounds.size().y < 0.12F;
    if (piece.role == Role::pillar) {
        drawing.add({placed(outline)}, ink::outlined(ink::black, 0.05F));
    } else if (!piece.solid && !is_flat && !piece.light) {
        drawing.add(scatter(instance, piece), ink::outlined(ink::white, 0.045F, ink::grey));
    } else if (!piece.solid && is_flat) {
        drawing.add({placed(outline), placed(shrunk(outline, area.centre(), inset))},
                    ink::outlined(ink::paper, 0.045F, ink::grey));
    } else if (piece.solid) {
        drawing.add({placed(outline)},
                    ink::outlined(piece.has_tag(chest_tag) ? ink::gold : ink::white, 0.085F));
        if (std::min(inset.x, inset.y) > 0.4F) {
            drawing.add({placed(shrunk(outline, area.centre(), inset))},
                        {.line = ink::black, .width = 0.04F});
        }
    }
    if (piece.light) {
        draw_flame(drawing, on_plan(instance.place(piece.bounds.centre())));
    }
}

}  // namespace undercroft
