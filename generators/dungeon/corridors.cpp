#include "generators/dungeon/corridors.h"

#include "generators/dungeon/tunneller.h"

namespace undercroft {
namespace {

/// With `loops` at 1, there is at most this many for each room.
constexpr float most_loops_per_room = 0.7F;

constexpr int no_limit = std::numeric_limits<int>::max();

bool join(Draft& draft, Tunneller& tunneller, const Neighbours& link, bool takes_any_room) {
    const auto accepts = [&](Owner owner) {
        return owner.kind == Owner::Kind::passage || (draft.chambers[owner.index].is_joined &&
                                                      (takes_any_room || owner.index == link.from));
    };
    const std::optional<Tunneller::Dug> dug = tunneller.dig(link.to, link.from, accepts, no_limit);
    if (!dug) {
        return false;
    }

    const int parent = draft.passages[dug->passage].root;
    const glm::vec3 apart =
        glm::abs(draft.layout.rooms[parent].middle() - draft.layout.rooms[link.to].middle());
    Chamber& chamber = draft.chambers[link.to];
    chamber.is_joined = true;
    chamber.parent = parent;
    chamber.door = dug->door;
    chamber.distance = draft.chambers[parent].distance +
                       std::max(dug->length, static_cast<int>((apart.x + apart.z) / cell_size_m));
    ++draft.chambers[parent].children;
    draft.order.push_back(link.to);
    draft.layout.links.push_back({parent, link.to, Link::Kind::tree});
    return true;
}

bool opens_on(const Chamber& chamber, int passage) {
    return std::count(chamber.passages.begin(), chamber.passages.end(), passage) > 0;
}

bool may_loop(const Chamber& a, const Chamber& b) {
    const auto is_shared = [&](int passage) { return opens_on(b, passage); };
    return a.is_joined && b.is_joined && a.zone == b.zone && !a.is_secret && !b.is_secret &&
           std::none_of(a.passages.begin(), a.passages.end(), is_shared);
}

}  // namespace

bool dig_tree(Draft& draft, std::span<const Neighbours> tree) {
    Tunneller tunneller(draft, "Corridors");
    std::vector<Neighbours> left;
    for (const Neighbours& link : tree) {
        const bool has_parent = draft.chambers[link.from].is_joined;
        if (!(has_parent && join(draft, tunneller, link, false)) &&
            !join(draft, tunneller, link, true)) {
            left.push_back(link);
        }
    }

    // A room that was walled in by others may be reached through them now.
    while (std::erase_if(left, [&](const Neighbours& link) {
               return join(draft, tunneller, link, true);
           }) > 0) {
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
    for (Neighbours& link : spares) {
        link.length += Random(seed.derive(link.from, link.to)).between(0, 2 + link.length / 2);
    }
    std::sort(spares.begin(), spares.end());

    Tunneller tunneller(draft, "Loops");
    auto wanted = static_cast<int>(std::ceil(draft.parameters.loops * most_loops_per_room *
                                             static_cast<float>(draft.order.size())));
    for (auto link = spares.begin(); link != spares.end() && wanted > 0; ++link) {
        const Chamber& goal = draft.chambers[link->to];
        if (!may_loop(draft.chambers[link->from], goal)) {
            continue;
        }
        const auto accepts = [&](Owner owner) {
            if (owner.kind == Owner::Kind::room) {
                return owner.index == link->to;
            }
            const Passage& passage = draft.passages[owner.index];
            return opens_on(goal, owner.index) && !passage.is_secret &&
                   draft.chambers[passage.root].zone == goal.zone;
        };
        const int reach = link->length + 6;
        if (tunneller.dig(link->from, link->to, accepts, 2 * reach * reach)) {
            draft.layout.links.push_back({link->from, link->to, Link::Kind::loop});
            --wanted;
        }
    }
}

void hang_plain_doors(Draft& draft) {
    const Seed seed = draft.seed.derive("doors");
    for (DoorPlan& door : draft.layout.doors) {
        const auto [floor, cell] = door.place;
        const Owner owner = draft.owners[floor][(cell + door.towards - 1) / draft.lattice.pitch];
        if (door.kind == DoorKind::open && draft.layout.rooms[owner.index].shape != Shape::cave &&
            Random(seed.derive(floor).derive(cell.x, cell.y)).chance(draft.parameters.doors)) {
            door.kind = DoorKind::plain;
        }
    }
}

}  // namespace undercroft
