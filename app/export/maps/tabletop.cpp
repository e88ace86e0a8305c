#include "app/export/maps/tabletop.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/export/maps/picture_size.h"
#include "app/export/maps/players_view.h"
#include "app/export/maps/top_picture.h"
#include "engine/core/json.h"
#include "engine/core/srgb.h"

namespace undercroft {
namespace {

constexpr float touching_m = 0.02F;

using Segment = std::pair<glm::vec2, glm::vec2>;

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        std::uint32_t group = 0;
        for (std::size_t k = i; k < i + 3; ++k) {
            group = group << 8 | (k < bytes.size() ? static_cast<std::uint8_t>(bytes[k]) : 0U);
        }
        for (std::size_t k = 0; k < 4; ++k) {
            text += i + k <= bytes.size() ? digits[group >> (18 - 6 * k) & 63] : '=';
        }
    }
    return text;
}

/// Joins segments that continue one another in a straight line, since each costs a tabletop time.
std::vector<Segment> joined(const std::vector<Segment>& segments) {
    const auto key = [](glm::vec2 point) {
        return std::pair(std::lround(point.x / touching_m), std::lround(point.y / touching_m));
    };
    std::multimap<std::pair<long, long>, Segment> by_start;
    for (Segment segment : segments) {
        if (key(segment.second) < key(segment.first)) {
            std::swap(segment.first, segment.second);
        }
        by_start.emplace(key(segment.first), segment);
    }

    std::vector<Segment> runs;
    while (!by_start.empty()) {
        Segment run = by_start.extract(by_start.begin()).mapped();
        for (auto next = by_start.lower_bound(key(run.second));
             next != by_start.end() && next->first == key(run.second);) {
            if (std::abs(cross(glm::normalize(run.second - run.first),
                               next->second.second - run.first)) < touching_m / 4) {
                run.second = by_start.extract(next).mapped().second;
                next = by_start.lower_bound(key(run.second));
            } else {
                ++next;
            }
        }
        runs.push_back(run);
    }
    return runs;
}

std::optional<Segment> clipped(const Segment& segment, const Rect& area) {
    const glm::vec2 way = segment.second - segment.first;
    float first = 0;
    float last = 1;
    for (int axis = 0; axis < 2; ++axis) {
        const float low = area.min[axis] - segment.first[axis];
        const float high = area.max[axis] - segment.first[axis];
        if (std::abs(way[axis]) > touching_m) {
            first = std::max(first, std::min(low / way[axis], high / way[axis]));
            last = std::min(last, std::max(low / way[axis], high / way[axis]));
        } else if (low > touching_m || high < -touching_m) {
            return std::nullopt;
        }
    }
    if ((last - first) * glm::length(way) < touching_m) {
        return std::nullopt;
    }
    return Segment{area.nearest(segment.first + way * first),
                   area.nearest(segment.first + way * last)};
}

float distance_to(const Storey::Wall& wall, glm::vec2 point) {
    const glm::vec2 way = wall.to - wall.from;
    const float share =
        glm::clamp(glm::dot(point - wall.from, way) / glm::dot(way, way), 0.0F, 1.0F);
    return glm::distance(point, wall.from + way * share);
}

/// The outlines of the pillars that stand free. One in a wall hides no more than the wall does.
std::vector<Segment> pillar_sides(const Storey& storey) {
    std::vector<Segment> sides;
    for (const auto& [instance, piece] : storey.things) {
        const OrientedBox box = instance.place(piece->bounds);
        const auto holds_it = [&](const Storey::Wall& wall) {
            return distance_to(wall, box.centre) < std::max(box.half_size.x, box.half_size.y);
        };
        if (piece->role == Role::pillar && storey.cuts(box) &&
            std::none_of(storey.walls.begin(), storey.walls.end(), holds_it)) {
            const Quad corners = box.corners();
            for (std::size_t i = 0; i < corners.size(); ++i) {
                sides.emplace_back(corners.at(i), corners.at((i + 1) % corners.size()));
            }
        }
    }
    return sides;
}

std::vector<Segment> secret_doors(const Storey& storey) {
    std::vector<Segment> leaves;
    for (const Storey::Wall& wall : storey.walls) {
        if (wall.is_secret) {
            leaves.emplace_back(wall.from, wall.to);
        }
    }
    return joined(leaves);
}

Segment leaf_of(const Actor& door) {
    const glm::vec2 half = door.box.heading.across() * door.box.half_size.x;
    return {door.box.centre - half, door.box.centre + half};
}

/// The file's members, in squares from the picture's top left.
struct Table {
    const Storey& storey;
    Rect area;
    float square_m;

    [[nodiscard]] Value point(glm::vec2 place) const {
        const glm::dvec2 squares =
            glm::round(glm::dvec2(place - area.min) / double{square_m} * 1e4) / 1e4;
        return Value::record({{"x", squares.x}, {"y", squares.y}});
    }

    [[nodiscard]] Value lines(const std::vector<Segment>& segments) const {
        Value all = Value::list();
        for (const Segment& segment : segments) {
            if (const std::optional<Segment> part = clipped(segment, area)) {
                all.append(Value::list({point(part->first), point(part->second)}));
            }
        }
        return all;
    }

    [[nodiscard]] Value walls() const {
        std::vector<Segment> segments = pillar_sides(storey);
        for (const Storey::Wall& wall : storey.walls) {
            if (wall.gap) {
                segments.insert(segments.end(),
                                {{wall.from, wall.gap->first}, {wall.gap->second, wall.to}});
            } else if (!wall.is_secret) {
                segments.emplace_back(wall.from, wall.to);
            }
        }
        std::erase_if(segments, [](const Segment& it) {
            return glm::distance(it.first, it.second) < touching_m;
        });
        return lines(joined(segments));
    }

    [[nodiscard]] Value portals() const {
        std::vector<Segment> leaves = secret_doors(storey);
        for (const Actor& door : storey.doors) {
            if (!is_secret_door(door)) {
                leaves.push_back(leaf_of(door));
            }
        }

        Value all = Value::list();
        for (const Segment& leaf : leaves) {
            if (const std::optional<Segment> part = clipped(leaf, area)) {
                const auto [from, to] = *part;
                all.append(Value::record({{"position", point((from + to) / 2.0F)},
                                          {"bounds", Value::list({point(from), point(to)})},
                                          {"rotation", std::atan2(to.y - from.y, to.x - from.x)},
                                          {"closed", true},
                                          {"freestanding", false}}));
            }
        }
        return all;
    }

    [[nodiscard]] Value lights() const {
        Value all = Value::list();
        for (const auto& [chunk, scene] : storey.region.chunks) {
            for (const Light& light : scene->lights) {
                const glm::vec3 position = light.position + storey.region.offset_of(chunk);
                const float strength =
                    std::max({light.colour.r, light.colour.g, light.colour.b, 1e-6F});
                if (storey.holds(position) && area.contains(on_plan(position))) {
                    all.append(Value::record(
                        {{"position", point(on_plan(position))},
                         {"range", light.radius / square_m},
                         {"intensity", strength},
                         {"color", "ff" + Colour::from_shares(to_srgb(light.colour / strength))
                                              .text()
                                              .substr(1)},
                         {"shadows", true}}));
                }
            }
        }
        return all;
    }

    [[nodiscard]] std::string secrets() const {
        const auto place = [&](glm::vec2 metres) {
            const glm::vec2 squares = glm::round((metres - area.min) / square_m * 10.0F) / 10.0F;
            return fmt::format("{:g}, {:g}", squares.x, squares.y);
        };
        std::string lines;
        const auto add_door = [&](const std::string& what, const Segment& leaf) {
            if (const std::optional<Segment> part = clipped(leaf, area)) {
                lines += fmt::format("{}: from {} to {}.\n", what, place(part->first),
                                     place(part->second));
            }
        };

        for (const Segment& leaf : secret_doors(storey)) {
            add_door("Secret door", leaf);
        }
        for (const Actor& door : storey.doors) {
            if (!door.name.empty()) {
                add_door(fmt::format("Locked door, for the {} key", door.name), leaf_of(door));
            }
        }
        for (const Marker& marker : storey.region.indoors.markers) {
            const bool is_key = marker.kind == Marker::Kind::key;
            const glm::vec2 middle = on_plan(marker.place.middle());
            if ((is_key || marker.kind == Marker::Kind::spawn) &&
                marker.place.floor == storey.floor && area.contains(middle)) {
                lines +=
                    fmt::format("{}: at {}.\n",
                                is_key ? fmt::format("The {} key", key_colours.at(marker.key).name)
                                       : "Spawn \"" + marker.name + "\"",
                                place(middle));
            }
        }
        return lines.empty() ? lines
                             : "For the game master. Places are in squares from the picture's top "
                               "left, across and then down.\n" +
                                   lines;
    }
};

}  // namespace

std::string write_tabletop(Region region, const ExportOptions& options, ThreadPool& workers,
                           const Sink& sink, const Progress& progress) {
    const Storey whole(region, floors_to_show(region, options).front());
    if (options.hides_secrets()) {
        Chunks disguised;
        for (const auto& [chunk, scene] : region.chunks) {
            disguised.emplace(chunk,
                              std::make_shared<const Scene>(without_secrets(*scene, region.kit())));
        }
        region.chunks = std::move(disguised);
    }
    const Storey storey(region, whole.floor);
    const Rect shown = (region.range == region.level->extent() ? storey.area : region.area())
                           .moved(-storey.grid_origin());
    const glm::vec2 first = glm::floor(shown.min / options.square_m + 1e-3F);
    const glm::vec2 squares = glm::ceil(shown.max / options.square_m - 1e-3F) - first;
    const float pixels = tabletop_square_pixels(options, squares, region.range);
    const Table table{storey,
                      Rect{first * options.square_m, (first + squares) * options.square_m}.moved(
                          storey.grid_origin()),
                      options.square_m};

    const Value resolution =
        Value::record({{"map_origin", table.point(table.area.min)},
                       {"map_size", Value::record({{"x", squares.x}, {"y", squares.y}})},
                       {"pixels_per_grid", pixels}});
    std::string head = compact_json(Value::record(
        {{"format", 0.3},
         {"resolution", resolution},
         {"line_of_sight", table.walls()},
         {"objects_line_of_sight", Value::list()},
         {"portals", table.portals()},
         {"environment", Value::record({{"baked_lighting", true}, {"ambient_light", "ffffffff"}})},
         {"lights", table.lights()}}));
    head.pop_back();
    sink(head + ", \"image\": \"");
    sink(base64(top_picture(storey, table.area, squares * pixels, workers, progress)));
    sink("\"}\n");
    return Table{whole, table.area, table.square_m}.secrets();
}

}  // namespace undercroft
