#include "generators/levels/dungeon/assign_themes.h"

namespace undercroft {
namespace {

constexpr int least_hall_cells = 15;
constexpr std::array choices{"crypt", "library", "armoury", "prison", "shrine"};

/// For each shape, how well it suits each of the choices.
constexpr std::array<std::array<float, choices.size()>, shape_names.size()> suitability{{
    {2, 3, 3, 3, 0.5F},  // rectangle
    {2, 2, 3, 3, 0},     // l_shape
    {3, 1, 1, 1, 3},     // cross
    {1, 2, 1, 1, 3},     // round
    {3, 2, 1, 0, 2},     // pillared
    {3, 0, 0, 2, 0.2F},  // cave
}};

/// Of the rooms that have no theme yet and that `suits`, the one with the highest score.
template <typename Suits, typename Score>
void give_to_best(Draft& draft, const Theme& theme, Suits suits, Score score) {
    Room* best = nullptr;
    for (const int index : draft.order) {
        Room& room = draft.layout.rooms[index];
        if (room.theme == plain_theme && !room.pin && suits(room, draft.room_nodes[index]) &&
            (best == nullptr || score(room) > score(*best))) {
            best = &room;
        }
    }
    if (best != nullptr) {
        best->theme = theme;
    }
}

}  // namespace

void assign_themes(Draft& draft) {
    std::vector<Room>& rooms = draft.layout.rooms;
    rooms[draft.order.front()].theme = "entrance";
    bool has_treasury = false;
    for (const int room : draft.order) {
        if (draft.room_nodes[room].is_secret) {
            rooms[room].theme = rooms[room].pin ? rooms[room].theme : "treasury";
            has_treasury = true;
        }
    }
    if (!has_treasury) {
        give_to_best(
            draft, "treasury",
            [](const Room&, const RoomNode& room_node) { return room_node.children == 0; },
            [](const Room& room) { return -room.bounds.area(); });
    }
    for (int floor = 0; floor < draft.layout.floor_count(); ++floor) {
        give_to_best(
            draft, "great_hall",
            [&](const Room& room, const RoomNode&) {
                return room.floor == floor && room.bounds.area() >= least_hall_cells &&
                       (room.shape == Shape::rectangle || room.shape == Shape::pillared);
            },
            [](const Room& room) { return room.bounds.area(); });
    }

    // A theme that was given lately is less likely to be given again.
    std::array<float, choices.size()> lately{};
    for (const int index : draft.order) {
        Room& room = rooms[index];
        if (room.theme != plain_theme || room.pin) {
            continue;
        }
        std::array<float, choices.size()> weights =
            suitability.at(static_cast<std::size_t>(room.shape));
        for (std::size_t i = 0; i < weights.size(); ++i) {
            weights[i] /= 1 + 30 * lately[i] * lately[i];
            lately[i] *= 0.8F;
        }
        const std::size_t chosen = Random(room.id.derive("purpose")).weighted(weights);
        room.theme = choices[chosen];
        lately[chosen] += 1;
    }
}

}  // namespace undercroft
