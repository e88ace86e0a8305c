#include "generators/indoor/plan_marks.h"

#include "generators/indoor/paths.h"

namespace undercroft {
namespace {

constexpr float graph_height_m = storey_height_m + 0.5F;
constexpr float link_width_m = 0.8F;
constexpr glm::vec3 outline_colour{0.06F, 0.07F, 0.1F};
constexpr float dot_m = 2.4F;
constexpr float path_height_m = 0.08F;
constexpr float path_width_m = 0.9F;

/// Where the path crosses from one cell to the next, or stands in a cell.
float path_height(const IndoorPlan& layout, int floor, glm::vec2 point) {
    for (const Stair& stair : layout.stairs) {
        const glm::vec2 from_head = point / cell_size_m - (glm::vec2(stair.head) + 0.5F);
        const float along = glm::dot(from_head, glm::vec2(stair.down)) + 0.5F;
        const bool is_on_it = glm::dot(from_head, glm::vec2(across(stair.down))) == 0 &&
                              along > 0 && along < 2 &&
                              (floor == stair.upper || floor == stair.upper + 1);
        if (is_on_it) {
            constexpr float over_steps_m = 0.3F;
            return height_of_floor(stair.upper) - along * storey_height_m / 2 + over_steps_m;
        }
    }
    return height_of_floor(floor) + path_height_m;
}

}  // namespace

PlanMark link_mark(const Room& from, const Room& to, const Ink& ink) {
    const glm::vec3 lift(0, graph_height_m, 0);
    return {from.floor,   from.middle() + lift, to.middle() + lift,
            link_width_m, link_width_m / 2,     ink};
}

std::vector<PlanMark> room_graph_marks(const IndoorPlan& layout) {
    std::vector<PlanMark> marks;
    for (const Link& link : layout.links) {
        marks.push_back(link_mark(layout.rooms[link.from], layout.rooms[link.to],
                                  link.kind == Link::Kind::loop ? inks::loop : inks::tree));
    }
    for (const Room& room : layout.rooms) {
        PlanMark& dot = marks.emplace_back(link_mark(room, room, inks::tree));
        dot.width_m = dot_m;
        dot.overhang_m = dot_m / 2;
    }
    return marks;
}

std::vector<PlanMark> landmark_marks(const IndoorPlan& layout) {
    std::vector<PlanMark> marks;
    const auto add = [&](int floor, glm::vec3 middle, glm::vec2 half_length, float width_m,
                         glm::vec3 colour) {
        const glm::vec3 half = at_height(half_length, 0);
        marks.push_back({floor, middle - half, middle + half, width_m, 0, {colour, 1}});
    };

    for (const Marker& marker : layout.markers) {
        const int floor = marker.place.floor;
        const glm::vec3 middle = marker.place.middle() + glm::vec3(0, graph_height_m, 0);
        if (marker.kind == Marker::Kind::start) {
            add(floor, middle, {2.8F, 0}, 5.6F, outline_colour);
            add(floor, middle, {2.2F, 0}, 4.4F, inks::path.colour);
        } else if (marker.kind == Marker::Kind::exit) {
            add(floor, middle, {2.8F, 0}, 5.6F, glm::vec3(1));
            add(floor, middle + glm::vec3(1.1F, 0, 1.1F), {1.1F, 0}, 2.2F, outline_colour);
            add(floor, middle - glm::vec3(1.1F, 0, 1.1F), {1.1F, 0}, 2.2F, outline_colour);
        } else if (marker.kind == Marker::Kind::key) {
            add(floor, middle, {1.2F, 1.2F}, 3.4F, outline_colour);
            add(floor, middle, {0.9F, 0.9F}, 2.55F, key_colours.at(marker.key).on_screen());
        } else if (marker.kind == Marker::Kind::lock) {
            const glm::vec2 bar = across(marker.facing);
            add(floor, middle, bar * 2.9F, 2.4F, outline_colour);
            add(floor, middle, bar * 2.5F, 1.6F, key_colours.at(marker.key).on_screen());
        }
    }
    return marks;
}

std::vector<PlanMark> main_path_marks(const IndoorPlan& layout) {
    std::vector<PlanMark> marks;
    const auto add = [&](int floor, glm::vec2 from, glm::vec2 to) {
        marks.push_back({floor, at_height(from, path_height(layout, floor, from)),
                         at_height(to, path_height(layout, floor, to)), path_width_m,
                         path_width_m / 2, inks::path});
    };

    const std::vector<Place> path = find_main_path(layout);
    for (std::size_t i = 1; i < path.size(); ++i) {
        const glm::vec2 from = on_plan(path[i - 1].middle());
        const glm::vec2 to = on_plan(path[i].middle());
        add(path[i - 1].floor, from, (from + to) / 2.0F);
        add(path[i].floor, (from + to) / 2.0F, to);
    }
    return marks;
}

}  // namespace undercroft
