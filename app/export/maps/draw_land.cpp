#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/export/maps/contours.h"
#include "app/export/maps/panel.h"
#include "generators/level/ink.h"
#include "generators/levels/world/world_plan.h"

namespace undercroft {
namespace {

constexpr Colour sea{0xBBD3D2};
constexpr Colour sea_line{0x4E7C86};
constexpr Colour lowland{0xF0EDCD};
constexpr Colour upland{0xB98F5A};
constexpr Colour contour{0x8A5F34};
constexpr Colour foliage{0xB4C48C};
constexpr Colour needles{0x8FAE88};
constexpr Colour leaf_line{0x45573A};

constexpr int most_samples_a_side = 700;
constexpr float most_contours = 22;
constexpr std::size_t most_trees = 40'000;

float interval_for(float rise) {
    for (const float interval : {1.0F, 2.0F, 5.0F, 10.0F, 20.0F}) {
        if (rise / interval <= most_contours) {
            return interval;
        }
    }
    return 50;
}

/// The heights, thinned if they are many, and smoothed, since a pen does not follow every sample.
class Relief {
public:
    explicit Relief(const LandPlan& field) : corner_(field.map_area().min) {
        const GridRect all = field.heights.area();
        const int stride = (std::max(all.size().x, all.size().y) - 1) / most_samples_a_side + 1;
        spacing_ = ground_spacing_m * static_cast<float>(stride);
        heights_ = Grid<float>({{0, 0}, (all.size() + stride - 2) / stride + 1}, 0);
        for (const GridPoint sample : heights_.area()) {
            for (const GridPoint step : GridRect{{-1, -1}, {2, 2}}) {
                const GridPoint source =
                    glm::clamp(all.min + (sample + step) * stride, all.min, all.max - 1);
                heights_[sample] +=
                    (field.heights[source] - field.sea_level) *
                    static_cast<float>((2 - std::abs(step.x)) * (2 - std::abs(step.y))) / 16;
            }
        }
    }

    /// `altitude` is over the sea.
    [[nodiscard]] std::vector<Polyline> at(float altitude) const {
        std::vector<Polyline> outlines = contours_at(heights_, altitude);
        std::erase_if(outlines, [](const Polyline& it) { return it.size() < 8; });
        const Rect grid{{0, 0}, heights_.area().max - 1};
        for (Polyline& outline : outlines) {
            for (glm::vec2& point : outline) {
                // What is outside the grid goes far enough out for no line to show.
                const glm::vec2 inside = grid.nearest(point);
                point = corner_ + (inside + 4.0F * glm::sign(point - inside)) * spacing_;
            }
        }
        return outlines;
    }

private:
    glm::vec2 corner_;
    float spacing_ = ground_spacing_m;
    Grid<float> heights_;
};

void label_contours(const std::vector<Polyline>& outlines, float altitude, float unit,
                    Drawing& drawing, std::vector<Drawing::Label>& labels) {
    for (const Polyline& outline : outlines) {
        // Where it is furthest south, it runs across the page as text does.
        glm::vec2 spot(std::numeric_limits<float>::lowest());
        for (const glm::vec2 point : outline) {
            spot =
                point.y > spot.y && drawing.page.grown(-30 * unit).contains(point) ? point : spot;
        }
        if (std::abs(signed_area(outline)) > 4000 * unit * unit && drawing.page.contains(spot)) {
            labels.push_back({fmt::format("{}", altitude), spot + glm::vec2(0, 3 * unit), 12 * unit,
                              contour, Drawing::Label::Face::italic, true, lowland});
        }
    }
}

/// Returns the height between contours.
float draw_relief(const LandPlan& field, float unit, Drawing& drawing,
                  std::vector<Drawing::Label>& labels) {
    const Relief relief(field);
    const float top = field.range().y - field.sea_level;
    const float interval = interval_for(top);

    const std::vector<Polyline> coast = relief.at(0);
    for (const float ripple : {26.0F, 15.0F, 7.0F}) {
        drawing.add(coast, {.line = sea_line, .width = (ripple + 0.9F) * unit, .opacity = 0.45F});
        drawing.add(coast, {.line = Colour::from_shares(
                                glm::mix(sea.shares(), ink::white.shares(), 0.5F - ripple / 64)),
                            .width = ripple * unit});
    }
    drawing.add(coast, ink::outlined(lowland, 1.5F * unit));
    for (int step = 1; static_cast<float>(step) * interval < top; ++step) {
        const float altitude = static_cast<float>(step) * interval;
        const std::vector<Polyline> outlines = relief.at(altitude);
        const bool is_index = step % 5 == 0;
        drawing.add(outlines, ink::wash(upland, 0.035F));
        drawing.add(
            outlines,
            {.line = contour, .width = (is_index ? 1.15F : 0.55F) * unit, .opacity = 0.85F});
        if (is_index) {
            label_contours(outlines, altitude, unit, drawing, labels);
        }
    }
    return interval;
}

/// A broad crown has round lobes, and a narrow one points.
Polyline crown(glm::vec2 centre, float radius, bool is_pointed, float yaw) {
    constexpr int lobes = 7;
    const std::vector<float> shape =
        is_pointed ? std::vector{1.0F, 0.6F} : std::vector{0.78F, 0.97F, 0.97F};
    const std::size_t count = lobes * shape.size();
    Polyline outline;
    for (std::size_t i = 0; i < count; ++i) {
        outline.push_back(centre + Heading::from_yaw(yaw - 360.0F * static_cast<float>(i) /
                                                               static_cast<float>(count))
                                           .forward() *
                                       (radius * shape[i % shape.size()]));
    }
    return outline;
}

void draw_wild(const Storey& storey, float unit, Drawing& drawing) {
    std::vector<OrientedBox> trees;
    std::vector<Polyline> rocks;
    storey.region.for_each_instance([&](const Instance& instance, const Piece& piece) {
        if (piece.module ? piece.module == Module::tree : piece.role == Role::tree) {
            trees.push_back(instance.place(piece.bounds));
        } else if (piece.role == Role::rock && piece.species().foot * instance.scale.x > 2 * unit) {
            rocks.push_back(
                circle(on_plan(instance.position), piece.species().foot * instance.scale.x, 5));
        }
    });
    drawing.add(std::move(rocks), ink::outlined(ink::shade, 0.5F * unit));

    const std::size_t stride = trees.size() / most_trees + 1;
    for (std::size_t i = 0; i < trees.size(); i += stride) {
        const OrientedBox& tree = trees[i];
        const float radius = (tree.half_size.x + tree.half_size.y) / 2;
        const bool is_pointed = tree.top - tree.bottom > 4 * radius;
        drawing.add(
            {crown(tree.centre, radius * 0.75F, is_pointed, yaw_towards(tree.heading.forward()))},
            ink::outlined(is_pointed ? needles : foliage, 0.5F * unit, leaf_line));
    }
}

void draw_roads(const WorldPlan& world, float unit, Drawing& drawing) {
    std::vector<Polyline> roads;
    std::vector<Polyline> bridges;
    for (const Road& road : world.roads) {
        Polyline& line = roads.emplace_back();
        for (std::size_t i = 0; i < road.points.size(); ++i) {
            line.emplace_back(wide_on_plan(road.in_world(i) - world.origin.corner()));
            if (i > 0 && road.points[i - 1].is_bridge) {
                bridges.push_back({line[i - 1], line[i]});
            }
        }
    }
    drawing.add(bridges, ink::pen(2 * Road::half_width_m + 4 * unit));
    drawing.add(roads, ink::pen(2 * Road::half_width_m + 1.4F * unit));
    drawing.add(roads, ink::pen(2 * Road::half_width_m, ink::white));
}

void name_sites(const WorldPlan& world, const Rect& page, float unit,
                std::vector<Drawing::Label>& labels) {
    for (const Site& site : world.sites) {
        const glm::vec2 centre(wide_on_plan(site.in_world({}) - world.origin.corner()));
        const Rect legible = page.grown(-30 * unit);
        if (page.contains(centre)) {
            const float half_width = static_cast<float>(site.name.size()) * 5 * unit;
            const glm::vec2 spot =
                Rect{legible.min + glm::vec2(half_width, 0), legible.max - glm::vec2(half_width, 0)}
                    .nearest(centre + glm::vec2(0, site.radius + 18 * unit));
            labels.push_back(
                {site.name, spot, (site.is_town() ? 26.0F : 20.0F) * unit, ink::black,
                 site.is_town() ? Drawing::Label::Face::bold : Drawing::Label::Face::italic, true,
                 ink::white});
        }
    }
}

/// Ruins, mazes and entrances.
void draw_masonry(const Storey& storey, Drawing& drawing) {
    std::vector<Polyline> floors;
    std::vector<Polyline> walls;
    storey.region.for_each_instance([&](const Instance& instance, const Piece& piece) {
        if (piece.module ||
            (piece.role != Role::floor && piece.role != Role::wall && piece.role != Role::pillar)) {
            return;
        }
        const OrientedBox box = instance.place(piece.bounds);
        if (box.top > storey.base_at(box.centre) - 1) {
            const Quad corners = box.corners();
            (piece.role == Role::floor ? floors : walls)
                .push_back(convex_hull({corners.begin(), corners.end()}));
        }
    });
    drawing.add(std::move(floors), ink::wash(ink::white));
    drawing.add(std::move(walls), ink::wash(ink::black));
}

}  // namespace

Panel draw_land(const Storey& storey, const ExportOptions& options) {
    const auto* const world = storey.region.plan->part<WorldPlan>();
    Panel panel;
    Drawing& drawing = panel.drawing;
    drawing.page = storey.area;

    // Lines are as fine on the page, whatever its scale.
    const float unit = std::max(storey.area.size().x, storey.area.size().y) / 1100;
    std::vector<Drawing::Label> labels;
    drawing.add({rectangle(drawing.page)}, ink::wash(sea));
    if (storey.land != nullptr) {
        panel.remark = fmt::format("Contours are {} m apart.",
                                   draw_relief(*storey.land, unit, drawing, labels));
    }
    if (world != nullptr) {
        draw_roads(*world, unit, drawing);
        name_sites(*world, drawing.page, unit, labels);
    }
    draw_masonry(storey, drawing);
    draw_town(storey, drawing);
    draw_wild(storey, unit, drawing);
    if (options.has_grid) {
        drawing.add(grid_lines(drawing.page, options.square_m, storey.grid_origin()),
                    ink::pen(0.35F * unit, ink::black, 0.25F));
    }

    drawing.items.insert(drawing.items.end(), labels.begin(), labels.end());
    return panel;
}

}  // namespace undercroft
