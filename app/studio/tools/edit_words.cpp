#include "app/studio/tools/edit_words.h"

#include <fmt/core.h>

#include <algorithm>

namespace undercroft {
namespace {

std::string words_for(const BlockEdit& edit) {
    return fmt::format("{} {}", edit.colour ? "Add" : "Remove",
                       edit.storey == 0 ? "quay" : fmt::format("block, storey {}", edit.storey));
}

std::string words_for(const ObjectEdit& edit) {
    using Kind = ObjectEdit::Kind;
    const char* const change = edit.move != glm::dvec3(0) ? "Move"
                               : edit.turn != 0           ? "Turn"
                                                          : "Swap";
    const char* const verb = edit.kind == Kind::remove  ? "Delete"
                             : edit.kind == Kind::copy  ? "Copy"
                             : edit.kind == Kind::place ? "Place"
                                                        : change;
    std::string piece = edit.kind == Kind::place ? edit.piece : edit.target.value().piece;
    std::replace(piece.begin(), piece.end(), '_', ' ');
    return fmt::format("{} {}", verb, piece);
}

std::string words_for(const WallBreak& edit) {
    return fmt::format("Break wall at {}, {}", edit.cell.x, edit.cell.y);
}

std::string words_for(const PlanEdit& edit) {
    // In the order of `PlanEdit::Kind`.
    constexpr std::array verbs{
        "Add room",    "Move or reshape room", "Remove room",   "Connect rooms", "Disconnect rooms",
        "Set theme: ", "Move the start",       "Move the exit", "Spawn: ",       "Pin room: "};
    const bool has_theme =
        edit.kind == PlanEdit::Kind::set_theme || edit.kind == PlanEdit::Kind::pin_room;
    std::string theme = edit.room.theme;
    std::replace(theme.begin(), theme.end(), '_', ' ');
    return (edit.only_in && edit.kind == PlanEdit::Kind::pin_room
                ? "Keep for one seed: "
                : verbs.at(static_cast<std::size_t>(edit.kind))) +
           (has_theme ? theme : edit.name);
}

}  // namespace

std::string describe(const Edit& edit) {
    return std::visit([](const auto& it) { return words_for(it); }, edit);
}

}  // namespace undercroft
