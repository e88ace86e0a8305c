#include "generators/levels/dungeon/link_rooms.h"

#include <glm/ext/vector_int2_sized.hpp>

#include <queue>

#include "generators/indoor/plan_marks.h"

namespace undercroft {
namespace {

/// Floods out from every room at once, and notes where two floods meet.
std::vector<Neighbours> find_neighbours(const Draft& draft, int floor, int first_room) {
    struct Nearest {
        int room : 16 = -1;
        int distance : 16 = 0;
    };
    const GridRect& nodes = draft.lattice.nodes;
    Grid<Nearest> nearest(nodes, {});
    std::vector<glm::i16vec2> queue;
    queue.reserve(static_cast<std::size_t>(nodes.area()));
    for (int room = first_room; room < draft.room_count(); ++room) {
        for (const GridPoint node : draft.lattice.claim(draft.layout.rooms[room].bounds)) {
            nearest[node] = {draft.owners[floor][node].index, 0};
            queue.emplace_back(node);
        }
    }

    // Floods meet in order of distance, so the first meeting of two is their nearest.
    std::vector<Neighbours> found;
    std::vector<std::vector<int>> met(static_cast<std::size_t>(draft.room_count() - first_room));
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Nearest here = nearest[GridPoint(queue[next])];
        for (const GridPoint step : grid_steps) {
            const GridPoint node = GridPoint(queue[next]) + step;
            if (!nodes.contains(node)) {
                continue;
            }
            Nearest& there = nearest[node];
            if (there.room < 0) {
                there = {here.room, here.distance + 1};
                queue.emplace_back(node);
            } else if (there.room != here.room) {
                const int low = std::min<int>(here.room, there.room);
                const int high = std::max<int>(here.room, there.room);
                std::vector<int>& known = met[low - first_room];
                if (std::find(known.begin(), known.end(), high) == known.end()) {
                    known.push_back(high);
                    found.push_back({here.distance + there.distance, low, high});
                }
            }
        }
    }
    return found;
}

void record(const Draft& draft, const Neighbours& link, const Ink& ink) {
    draft.timeline->draw(link_mark(draft.layout.rooms[link.from], draft.layout.rooms[link.to], ink),
                         Timeline::Life::next_stage);
}

}  // namespace

std::vector<Neighbours> link_rooms(Draft& draft, int floor, int first_room) {
    const auto count = static_cast<std::size_t>(draft.room_count() - first_room);
    std::vector<std::vector<Neighbours>> leaving(count);
    if (draft.timeline != nullptr) {
        draft.timeline->step("Links");
    }
    for (const Neighbours& link : find_neighbours(draft, floor, first_room)) {
        leaving[link.from - first_room].push_back(link);
        leaving[link.to - first_room].push_back({link.length, link.to, link.from});
        if (draft.timeline != nullptr) {
            record(draft, link, inks::candidate);
        }
    }

    // Prim's algorithm.
    std::vector<Neighbours> tree;
    std::vector<bool> is_in_tree(count);
    std::priority_queue<Neighbours, std::vector<Neighbours>, std::greater<>> offers;
    const auto take_in = [&](int room) {
        is_in_tree[room - first_room] = true;
        for (const Neighbours& link : leaving[room - first_room]) {
            if (!is_in_tree[link.to - first_room]) {
                offers.push(link);
            }
        }
    };
    for (take_in(first_room); !offers.empty();) {
        const Neighbours link = offers.top();
        offers.pop();
        if (is_in_tree[link.to - first_room]) {
            draft.spares.push_back(link);
            continue;
        }
        tree.push_back(link);
        take_in(link.to);
        if (draft.timeline != nullptr) {
            draft.timeline->step("Links");
            record(draft, link, inks::tree);
        }
    }
    return tree;
}

}  // namespace undercroft
