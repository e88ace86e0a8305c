#include "generators/levels/dungeon/corridors.h"

#include <utility>

#include "generators/levels/dungeon/corridor_router.h"

namespace undercroft {
namespace {

/// With `loops` at 1, no more spare links than this are tried for each room.
constexpr float most_tries_per_room = 0.9F;

/// Loops may cut this share of the main path, all told, so that the exit stays far away.
constexpr float most_saved_share = 0.3F;

constexpr int no_limit = std::numeric_limits<int>::max();

int cells_between(const Draft& draft, int a, int b) {
    const glm::vec3 apart =
        glm::abs(draft.layout.rooms[a].middle() - draft.layout.rooms[b].middle());
    return static_cast<int>((apart.x + apart.z) / cell_size_m);
}

bool join(Draft& draft, CorridorRouter& router, const Neighbours& link, bool takes_any_room) {
    const auto accepts = [&](Owner owner) {
        return owner.kind == Owner::Kind::passage || (draft.room_nodes[owner.index].is_joined &&
                                                      (takes_any_room || owner.index == link.from));
    };
    const std::optional<CorridorRouter::Dug> dug =
        router.dig(link.to, link.from, accepts, no_limit);
    if (!dug) {
        return false;
    }

    const int parent = draft.passages[dug->passage].root;

    RoomNode& room_node = draft.room_nodes[link.to];
    room_node.is_joined = true;
    room_node.parent = parent;
    room_node.door = dug->door;
    room_node.distance = draft.room_nodes[parent].distance +
                         std::max(dug->length, cells_between(draft, parent, link.to));
    ++draft.room_nodes[parent].children;
    draft.order.push_back(link.to);
    draft.layout.links.push_back({parent, link.to, Link::Kind::tree});
    return true;
}

/// A way that takes a loop skips no more of the main path than lies between its rooms' turn-offs.
int most_saved_by(const Draft& draft, const Neighbours& link) {
    const int skipped =
        std::abs(draft.room_nodes[link.from].turn_off - draft.room_nodes[link.to].turn_off);
    return std::max(0, skipped - cells_between(draft, link.from, link.to));
}

bool opens_on(const RoomNode& room_node, int passage) {
    return std::count(room_node.passages.begin(), room_node.passages.end(), passage) > 0;
}

bool may_loop(const RoomNode& a, const RoomNode& b) {
    const auto is_shared = [&](int passage) { return opens_on(b, passage); };
    return a.is_joined && b.is_joined && a.zone == b.zone && !a.is_secret && !b.is_secret &&
           std::none_of(a.passages.begin(), a.passages.end(), is_shared);
}

}  // namespace

bool dig_tree(Draft& draft, std::span<const Neighbours> tree) {
    CorridorRouter router(draft, "Corridors");
    std::vector<Neighbours> left;
    for (const Neighbours& link : tree) {
        const bool has_parent = draft.room_nodes[link.from].is_joined;
        if (!(has_parent && join(draft, router, link, false)) && !join(draft, router, link, true)) {
            left.push_back(link);
        }
    }

    // A room that was walled in by others may be reached through them now.
    for (std::size_t before = tree.size() + 1; left.size() < before;) {
        before = left.size();
        for (const Neighbours& link : std::exchange(left, {})) {
            if (!join(draft, router, link, true)) {
                left.push_back(link);
            }
        }
    }
    for (const Neighbours& link : left) {
        const Room& room = draft.layout.rooms[link.to];
        draft.layout.floors[room.floor].fill(room.bounds, Cell::solid);
        if (draft.timeline != nullptr) {
            draft.timeline->step("Corridors");
            draft.timeline->draw(PlanMark::patch(room.floor, room.bounds, inks::dropped));
        }
    }
    return left.empty();
}

void dig_loops(Draft& draft) {
    const Seed seed = draft.seed.derive("loops");
    std::vector<Neighbours> spares = draft.spares;
    std::erase_if(spares, [&](const Neighbours& link) {
        return !may_loop(draft.room_nodes[link.from], draft.room_nodes[link.to]);
    });
    for (Neighbours& link : spares) {
        link.length += Random(seed.derive(link.from, link.to)).between(0, 2 + link.length / 2);
    }
    std::sort(spares.begin(), spares.end());

    CorridorRouter router(draft, "Loops");
    const float most_tries = std::min(static_cast<float>(spares.size()),
                                      most_tries_per_room * static_cast<float>(draft.order.size()));
    const auto share = static_cast<std::ptrdiff_t>(std::ceil(draft.parameters.loops * most_tries));
    bool wants_one = share > 0;
    auto may_save = static_cast<int>(
        most_saved_share * static_cast<float>(draft.room_nodes[draft.exit_room].distance));
    for (auto link = spares.begin();
         link != spares.end() && (link - spares.begin() < share || wants_one); ++link) {
        const RoomNode& goal = draft.room_nodes[link->to];
        const int saves = most_saved_by(draft, *link);
        if (!may_loop(draft.room_nodes[link->from], goal) || saves > may_save) {
            continue;
        }
        const auto accepts = [&](Owner owner) {
            if (owner.kind == Owner::Kind::room) {
                return owner.index == link->to;
            }
            const Passage& passage = draft.passages[owner.index];
            return opens_on(goal, owner.index) && !passage.is_secret &&
                   draft.room_nodes[passage.root].zone == goal.zone;
        };
        const int reach = link->length + 6;
        if (router.dig(link->from, link->to, accepts, 2 * reach * reach)) {
            draft.layout.links.push_back({link->from, link->to, Link::Kind::loop});
            wants_one = false;
            may_save -= saves;
        }
    }
}

}  // namespace undercroft
