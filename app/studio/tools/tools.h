#pragma once

#include "app/studio/tools/block_tool.h"
#include "app/studio/tools/object_tool.h"
#include "app/studio/tools/room_tool.h"

namespace undercroft {

enum class Tool { select, place, rooms, build };

/// Hands the pointer and the editing keys to the tool that is in hand.
class Tools {
public:
    explicit Tools(Studio& studio)
        : objects(studio), rooms(studio), blocks(studio), studio_(studio) {}

    /// Call it once a frame. A town starts with `build`, and any other level with `select`.
    void update();

    [[nodiscard]] std::vector<Tool> available() const;
    [[nodiscard]] Tool in_hand() const { return in_hand_; }
    void take(Tool tool);

    /// A place in the picture, as `Camera::ray_through` has it, or none.
    void point_at(std::optional<glm::vec2> place);

    /// These act where it was last pointed. `grab` returns whether a drag from there is a tool's.
    void click();
    void right_click();
    bool grab();
    void drag();
    void release();

    /// These act on whatever is selected.
    [[nodiscard]] bool has_selection() const;
    void remove();
    void nudge(glm::vec2 right_and_up);
    void toggle_pin();

    /// The wall in front of a walker, and otherwise the selected one.
    void break_wall();

    /// Gives up what was begun, or else the selection.
    void cancel();

    /// Whether a click has selected something since the last call.
    bool take_new_selection() { return std::exchange(has_new_selection_, false); }

    ObjectTool objects;
    RoomTool rooms;
    BlockTool blocks;
    std::string prop;  ///< The name of the piece that `place` places.

private:
    Studio& studio_;
    Tool in_hand_ = Tool::select;
    std::string generator_;
    std::optional<Ray> ray_;
    bool has_new_selection_ = false;
};

}  // namespace undercroft
