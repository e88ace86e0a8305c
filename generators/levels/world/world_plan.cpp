#include "generators/levels/world/world_plan.h"

#include "generators/land/check_land.h"
#include "generators/level/edit_fields.h"
#include "generators/level/json_list.h"
#include "generators/levels/world/check_world.h"

namespace undercroft {
namespace {

void write_sites(const WorldPlan& plan, const Sink& write) {
    JsonList sites(write, "sites");
    for (const Site& site : plan.sites) {
        sites.add(Value::record({{"id", id_text(site.id.bits())},
                                 {"kind", Site::kind_names.at(static_cast<std::size_t>(site.kind))},
                                 {"name", site.name},
                                 {"position", site.in_world({}) - plan.origin.corner()},
                                 {"radius", site.radius},
                                 {"yaw", site.yaw}}));
    }
    sites.close();

    JsonList roads(write, "roads");
    for (const Road& road : plan.roads) {
        Value points = Value::list();
        Value bridges = Value::list();
        for (std::size_t i = 0; i < road.points.size(); ++i) {
            points.append(to_five_places(wide_at_height(road.origin, 0) - plan.origin.corner() +
                                         glm::dvec3(road.points[i].position)));
            if (road.points[i].is_bridge) {
                bridges.append(i);
            }
        }
        roads.add(Value::record({{"from", id_text(road.from.bits())},
                                 {"to", id_text(road.to.bits())},
                                 {"width", 2 * Road::half_width_m},
                                 {"points", points},
                                 {"bridges", bridges}}));
    }
    roads.close();
}

void draw_sites(const WorldPlan& plan, Drawing& drawing) {
    const auto on_page = [&](glm::dvec3 place) {
        return on_plan(glm::vec3(place - plan.origin.corner()));
    };
    const float width = drawing.page.size().x / 90;
    for (const Road& road : plan.roads) {
        Polyline line(road.points.size());
        for (std::size_t i = 0; i < line.size(); ++i) {
            line[i] = on_page(road.in_world(i));
        }
        drawing.add({line}, ink::pen(width, ink::shade));
    }
    for (const Site& site : plan.sites) {
        drawing.add(
            {circle(on_page(site.in_world({})), site.radius * 0.7F)},
            ink::outlined(site.is_town() ? Colour{0xC8704F} : ink::slate, width, ink::paper));
    }
}

}  // namespace

void WorldPlan::check(const CheckInput& built, Faults& faults) const {
    check_land({built, land}, faults);
    check_ways({built, *this}, faults);
    Faults below;
    depths_alone(depths).check(built_depths(built, depths), below);
    faults.take(below, "In the depths: ");
}

void WorldPlan::check_routes(const CheckInput& built, Faults& faults) const {
    check_ways({built, *this}, faults);
    depths_alone(depths).check_routes(built_depths(built, depths), faults);
}

Value WorldPlan::metrics(const CheckInput* built) const {
    std::ptrdiff_t bridges = 0;
    for (const Road& road : roads) {
        bridges += std::ranges::count(road.points, true, &Road::Point::is_bridge);
    }
    Value record = land.metrics(built);
    record.set("sites", sites.size());
    record.set("entrances", std::ranges::count(sites, Site::Kind::entrance, &Site::kind));
    record.set("roads", roads.size());
    record.set("bridges", bridges);
    record.set("rooms", depths.rooms.size());
    return record;
}

Chart WorldPlan::chart(const ChartRequest& request) const {
    Chart drawn = land.chart(request);
    draw_sites(*this, drawn.drawing);
    return drawn;
}

void WorldPlan::write_json(const Sink& write) const {
    depths.write_json(write);
    write_sites(*this, write);
    land.write_json(write);
}

std::vector<PointOfInterest> WorldPlan::points_of_interest() const {
    std::vector<PointOfInterest> points = depths.points_of_interest();
    for (const Site& site : sites) {
        points.push_back({Site::kind_names.at(static_cast<std::size_t>(site.kind)),
                          site.in_world({}) - origin.corner(), site.yaw,
                          Value::record({{"site", site.name}})});
    }
    return points;
}

}  // namespace undercroft
