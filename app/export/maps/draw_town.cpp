#include <algorithm>

#include "app/export/maps/panel.h"
#include "generators/level/ink.h"

namespace undercroft {
namespace {

constexpr Colour paving{0xF1E9D3};
constexpr Colour lawn{0xCFD8A6};
constexpr Colour tiles{0xD98F6C};

/// Light comes from the north-west, as it does on every map.
constexpr glm::vec2 towards_light{-0.7071F, -0.7071F};

/// Points of a module's square, on the plan.
Polyline bent(const Instance& instance, Polyline points) {
    for (glm::vec2& point : points) {
        point = on_plan(instance.place(at_height(point, 0)));
    }
    return points;
}

Polyline square_of(const Instance& instance) {
    return convex_hull(bent(instance, rectangle({{-1, -1}, {1, 1}})));
}

/// One plane of a roof, and the way that it falls, in its module's square.
struct Facet {
    Polyline outline;
    glm::vec2 fall;
};

/// As docs/kits.md has the modules. A roof's lines are its ridges, hips, valleys and eaves.
std::pair<std::vector<Facet>, std::vector<Polyline>> roof_plan(Module module) {
    const Polyline east{{-1, -1}, {1, -1}, {1, 1}};
    const Polyline south{{-1, -1}, {1, 1}, {-1, 1}};
    const Polyline diagonal{{-1, -1}, {1, 1}};
    switch (module) {
        case Module::roof_slope:
            return {{{rectangle({{-1, -1}, {1, 1}}), {0, 1}}},
                    {{{-1, -1}, {1, -1}}, {{-1, 1}, {1, 1}}}};
        case Module::roof_valley:
            return {{{east, {0, 1}}, {south, {1, 0}}}, {diagonal, {{1, -1}, {-1, -1}, {-1, 1}}}};
        case Module::roof_peak:
            return {{{east, {0, -1}}, {south, {-1, 0}}}, {diagonal}};
        default:
            return {{{east, {1, 0}}, {south, {0, 1}}}, {diagonal, {{1, -1}, {1, 1}, {-1, 1}}}};
    }
}

/// The roofs of one storey. They are gathered by tone, so that no seam shows between facets.
struct Roofs {
    std::vector<Polyline> plans;
    std::map<int, std::vector<Polyline>> facets;
    std::vector<Polyline> lines;
    std::vector<Polyline> courses;

    void add(const Instance& instance, Module module) {
        plans.push_back(square_of(instance));
        const auto [planes, edges] = roof_plan(module);
        for (const Facet& facet : planes) {
            const Polyline slope = bent(instance, {{0, 0}, facet.fall});
            const float light = glm::dot(glm::normalize(slope[1] - slope[0]), towards_light);
            facets[static_cast<int>(std::lround(light * 3))].push_back(
                convex_hull(bent(instance, facet.outline)));
            add_courses(instance, facet);
        }
        for (const Polyline& edge : edges) {
            lines.push_back(bent(instance, edge));
        }
    }

    /// Rows of tiles, across the fall.
    void add_courses(const Instance& instance, const Facet& facet) {
        const int axis = facet.fall.x != 0 ? 0 : 1;
        for (const float at : {-0.5F, 0.0F, 0.5F}) {
            Polyline course;
            for (std::size_t i = 0; i < facet.outline.size(); ++i) {
                const glm::vec2 from = facet.outline[i];
                const glm::vec2 to = facet.outline[(i + 1) % facet.outline.size()];
                if ((from[axis] < at) != (to[axis] < at)) {
                    course.push_back(
                        glm::mix(from, to, (at - from[axis]) / (to[axis] - from[axis])));
                }
            }
            courses.push_back(bent(instance, course));
        }
    }

    void draw(Drawing& drawing) const {
        std::vector<Polyline> shadows = plans;
        for (Polyline& shadow : shadows) {
            for (glm::vec2& point : shadow) {
                point -= towards_light * 0.9F;
            }
        }
        drawing.add(std::move(shadows), ink::wash(ink::black, 0.22F));
        drawing.add(plans, ink::outlined(ink::black, 0.4F));
        drawing.add(plans, ink::wash(tiles));
        for (const auto& [tone, planes] : facets) {
            drawing.add(planes,
                        ink::wash(tone > 0 ? ink::white : ink::black,
                                  static_cast<float>(std::abs(tone)) * (tone > 0 ? 0.13F : 0.09F)));
        }
        drawing.add(courses, ink::pen(0.04F, ink::black, 0.35F));
        drawing.add(lines, ink::pen(0.09F));
    }
};

}  // namespace

void draw_town(const Storey& storey, Drawing& drawing) {
    std::map<Module, std::vector<Polyline>> shapes;
    std::map<long, Roofs> roofs;
    storey.region.for_each_instance([&](const Instance& instance, const Piece& piece) {
        if (!piece.module) {
            return;
        }
        const Module module = *piece.module;
        if ((module >= Module::roof_slope && module <= Module::roof_peak) ||
            module == Module::spire) {
            roofs[std::lround(instance.position.y)].add(instance, module);
        } else if (module == Module::steps) {
            shapes[Module::paving].push_back(square_of(instance));
            for (const float z : {-1.0F, -0.6F, -0.2F, 0.2F, 0.6F}) {
                shapes[module].push_back(bent(instance, {{-1, z}, {1, z}}));
            }
        } else if (module == Module::boat || module == Module::fountain ||
                   module == Module::stall) {
            const Rect box = on_plan(piece.bounds);
            Polyline outline =
                module == Module::stall ? rectangle({{-1, -1}, {1, 1}}) : circle({}, 1);
            for (glm::vec2& point : outline) {
                point = box.centre() + point * box.size() / 2.0F;
            }
            shapes[Module::stall].push_back(bent(instance, outline));
        } else if (module <= Module::lawn || module == Module::bridge_left ||
                   module == Module::bridge_right) {
            shapes[Module::paving].push_back(square_of(instance));
            if (module == Module::lawn || module == Module::square) {
                shapes[module].push_back(square_of(instance));
            }
        }
    });

    drawing.add(shapes[Module::paving], ink::outlined(ink::black, 0.36F));
    drawing.add(shapes[Module::paving], ink::wash(paving));
    drawing.add(shapes[Module::square], ink::outlined(ink::white, 0.04F, ink::shade));
    drawing.add(shapes[Module::lawn], ink::wash(lawn));
    drawing.add(shapes[Module::steps], ink::pen(0.08F));
    drawing.add(shapes[Module::stall], ink::outlined(ink::white, 0.1F));
    for (const auto& [height, level] : roofs) {
        level.draw(drawing);
    }
}

}  // namespace undercroft
