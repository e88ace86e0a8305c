#include "generators/indoor/checks/check_play.h"

#include <fmt/core.h>

#include "generators/indoor/checks/lock_zones.h"

namespace undercroft {
namespace {

using Kind = Faults::Kind;
using Zone = LockZones::Zone;

/// A way between two cells must be straight and free this far into each.
constexpr float threshold_depth_m = 1;

struct FoundKey {
    std::string name;
    glm::dvec3 position;
    Zone region;
};

class Player {
public:
    Player(const CheckInputWith<IndoorPlan>& subject, const LockZones& zones, Faults& faults)
        : subject_(subject), zones_(zones), faults_(faults) {
        for (const auto& [chunk, scene] : subject.chunks) {
            for (const Actor& key : scene->actors) {
                if (!is_key(key)) {
                    continue;
                }
                const float floor = std::floor(key.middle().y / storey_height_m) * storey_height_m;
                const Zone zone =
                    zones.near(chunk.corner(), {on_plan(key.middle()), {}, {}, floor}, arm_reach_m);
                keys_.push_back({key.name, chunk.corner() + glm::dvec3(key.middle()), zone});
            }
        }
        reached_ = play([](const Actor&) { return true; });
        if (subject.exit) {
            exit_ = zones.near(*subject.exit, {{}, {}, {}, static_cast<float>(subject.exit->y)},
                               arm_reach_m);
        }
    }

    void check_rooms() {
        const IndoorPlan& layout = subject_.plan;
        for (const Room& room : layout.rooms) {
            // A room that runs off the region may have only a corner full of furniture within it.
            const Rect area = room.area();
            bool is_reached = room.bounds.clipped(layout.area()) != room.bounds &&
                              reached_[zones_.near(layout.origin.corner(),
                                                   {area.centre(), area.size() / 2.0F - 1.0F}, 0)];
            for (const GridPoint cell : room.bounds) {
                const glm::vec3 middle = Place{room.floor, cell}.middle();
                const OrientedBox floor{
                    on_plan(middle), glm::vec2(cell_size_m / 2 - threshold_depth_m), {}, middle.y};
                is_reached =
                    is_reached || (layout.holds(room, cell) &&
                                   reached_[zones_.near(layout.origin.corner(), floor, 0)]);
            }
            if (!is_reached) {
                faults_.add(Kind::unreachable,
                            fmt::format("A room ({}) cannot be reached", room.theme),
                            subject_.in_world(room.middle()));
            }
        }
    }

    void check_thresholds() {
        const IndoorPlan& layout = subject_.plan;
        for (int floor = 0; floor < layout.floor_count(); ++floor) {
            for (const GridPoint cell : layout.area()) {
                for (const GridPoint step : {GridPoint(1, 0), GridPoint(0, 1)}) {
                    const Cell here = layout.at(floor, cell);
                    const Cell there = layout.at(floor, cell + step);
                    const bool is_within_one =
                        here == there && (here == Cell::room || here == Cell::stairs);
                    if (here != Cell::solid && there != Cell::solid && !is_within_one) {
                        check_threshold({floor, cell}, step,
                                        here == Cell::door || there == Cell::door);
                    }
                }
            }
        }
    }

    void check_pieces() {
        for (const auto& [chunk, scene] : subject_.chunks) {
            if (!subject_.region.contains(chunk)) {
                continue;
            }
            for (const Instance& instance : scene->instances) {
                check_piece(chunk, instance);
            }
        }
    }

    void check_locks() {
        for (const Marker& marker : subject_.plan.markers) {
            if (marker.kind != Marker::Kind::lock) {
                continue;
            }
            const std::string name = key_colours.at(marker.key).name;
            if (subject_.exit && std::none_of(keys_.begin(), keys_.end(), [&](const FoundKey& it) {
                    return it.name == name;
                })) {
                faults_.add(Kind::lock, "The " + name + " lock has no key",
                            subject_.in_world(marker.place.middle()));
            } else if (play([&](const Actor& door) { return door.name != name; })[exit_]) {
                faults_.add(Kind::lock, "The " + name + " lock can be avoided",
                            subject_.in_world(marker.place.middle()));
            }
        }
    }

    void check_finish() {
        for (const FoundKey& key : keys_) {
            if (!reached_[key.region]) {
                faults_.add(key.region != 0 ? Kind::lock : Kind::unreachable,
                            fmt::format("The {} key {}", key.name,
                                        key.region != 0
                                            ? "is behind a lock that cannot be opened without it"
                                            : "cannot be reached"),
                            key.position);
            }
        }
        if (!subject_.exit) {
            return;
        }
        if (!reached_[exit_]) {
            faults_.add(Kind::unreachable, "The exit cannot be reached", *subject_.exit);
        } else if (!play([](const Actor& door) { return !is_secret_door(door); })[exit_]) {
            faults_.add(Kind::secret, "The exit cannot be reached without a secret door",
                        *subject_.exit);
        }
    }

private:
    /// The regions that a player gets to who picks up every key and opens the doors that `tries`.
    template <typename Tries>
    [[nodiscard]] std::vector<bool> play(Tries tries) const {
        std::set<std::string> held{""};
        for (;;) {
            std::vector<bool> reached = zones_.reachable(
                [&](const Actor& door) { return held.contains(door.name) && tries(door); });
            const std::size_t before = held.size();
            for (const FoundKey& key : keys_) {
                held.insert(reached[key.region] ? key.name : "");
            }
            if (held.size() == before) {
                return reached;
            }
        }
    }

    void check_threshold(Place from, GridPoint step, bool is_door) {
        const glm::dvec3 middle =
            subject_.in_world(from.middle() + at_height(glm::vec2(step) * (cell_size_m / 2), 0));
        const glm::dvec3 onward = at_height(glm::vec2(step) * WalkGrid::spacing_m, 0);
        const glm::dvec3 sideways = at_height(glm::vec2(across(step)) * WalkGrid::spacing_m, 0);
        const auto depth = static_cast<int>(threshold_depth_m / WalkGrid::spacing_m);

        // From the middle outward, since a doorway may stand to one side.
        for (int line = 0; line < WalkGrid::tile_samples - 1; ++line) {
            const glm::dvec3 start = middle + sideways * double(outward_from_middle(line));
            int free = 0;
            for (int i = -depth; i <= depth; ++i) {
                free += zones_.at(start + onward * double(i)) != 0 ? 1 : 0;
            }
            if (free == 2 * depth + 1) {
                return;
            }
        }

        // Where the body gets nowhere near, the fault lies elsewhere, and one report will do.
        if (zones_.near(middle, {{}, {}, {}, static_cast<float>(middle.y)}, cell_size_m * 0.75F) !=
            0) {
            faults_.add(Kind::blocked, is_door ? "A door is blocked" : "The way is blocked",
                        middle);
        } else if (!std::exchange(has_lost_way_, true)) {
            faults_.add(Kind::unreachable, "A corridor cannot be reached", middle);
        }
    }

    void check_piece(ChunkCoord chunk, const Instance& instance) {
        const Piece& piece = subject_.kit.pieces[instance.piece];
        const bool is_chest = piece.role == Role::prop && piece.has_tag(chest_tag);
        if (!is_chest && piece.role != Role::stairs) {
            return;
        }

        // A chest is opened from the front, and a flight is climbed over its middle.
        const OrientedBox box = instance.place(piece.solid ? piece.solids().front() : piece.bounds);
        const float floor = std::floor(box.bottom / storey_height_m + 0.1F) * storey_height_m;
        const OrientedBox target =
            is_chest
                ? OrientedBox{box.centre +
                                  box.heading.forward() * (box.half_size.y + arm_reach_m / 2),
                              {box.half_size.x, 0},
                              box.heading,
                              floor}
                : OrientedBox{
                      box.centre, {box.half_size.x, 0}, box.heading, (box.bottom + box.top) / 2};
        if (!reached_[zones_.near(chunk.corner(), target,
                                  is_chest ? arm_reach_m / 2 : WalkGrid::spacing_m)]) {
            faults_.add(
                Kind::unreachable,
                is_chest ? "A chest cannot be reached" : "A stair cannot be reached or climbed",
                chunk.corner() + glm::dvec3(at_height(box.centre, box.bottom)));
        }
    }

    const CheckInputWith<IndoorPlan>& subject_;
    const LockZones& zones_;
    Faults& faults_;
    std::vector<FoundKey> keys_;
    std::vector<bool> reached_;
    Zone exit_ = 0;
    bool has_lost_way_ = false;
};

}  // namespace

void check_play(const CheckInputWith<IndoorPlan>& subject, Faults& faults) {
    WalkGrid walk_grid(subject.chunks);
    const std::optional<Foothold> start = walk_grid.nearest(subject.start, cell_size_m / 2);
    if (!start) {
        faults.add(Kind::unreachable, "There is no place to stand at the start", subject.start);
        return;
    }

    const LockZones zones(walk_grid, *start, subject.progress);
    for (const glm::dvec3 drop : zones.drops()) {
        // An endless level's outer chunks end in the open.
        if (subject.region.contains(ChunkCoord::containing(drop))) {
            faults.add(Kind::wall, "The walker can fall out of the level", drop);
        }
    }

    Player player(subject, zones, faults);
    player.check_finish();
    player.check_locks();
    player.check_thresholds();
    player.check_rooms();
    player.check_pieces();
}

}  // namespace undercroft
