#pragma once

#include "app/studio/studio.h"
#include "generators/indoor/cell_editing.h"

namespace undercroft {

/// Edits a dungeon's plan, on the floor that is shown. With no room selected, or in any other
/// level, the commands do nothing.
class RoomTool {
public:
    /// What the next click or drag is for.
    enum class Intent { select, draw_room, connect, spawn };

    explicit RoomTool(Studio& studio) : studio_(studio) {}

    /// These are null if there is none, and last until the next edit.
    [[nodiscard]] const IndoorPlan* plan() const;
    [[nodiscard]] const Room* selected() const;
    [[nodiscard]] const Room* hovered() const;

    void select(std::optional<Seed> room) { selected_ = room; }
    void select_at(glm::dvec3 place);

    /// The rooms that a corridor joins the selected one to.
    [[nodiscard]] std::vector<const Room*> neighbours() const;

    void point(const std::optional<Ray>& ray);

    /// These act where it was last pointed. `grab` returns whether a drag from there is its own:
    /// that moves the selected room, or a side of it, or draws a new one.
    void click();
    bool grab();
    void release();

    /// The cells that releasing would give a room.
    [[nodiscard]] std::optional<GridRect> outline() const;
    [[nodiscard]] int floor() const;

    /// For each axis, the side of the selected room that is pointed at: -1, 1, or 0 for neither.
    [[nodiscard]] GridPoint side_pointed_at() const;

    void add_room(int on_floor, const GridRect& bounds);
    void reshape(const GridRect& bounds, Shape shape);
    void remove();
    void set_theme(const Theme& theme);
    void toggle_connection(Seed other);
    void set_start() { make({PlanEdit::Kind::set_start}); }
    void set_exit() { make({PlanEdit::Kind::set_exit}); }
    /// Returns whether it was added.
    bool add_spawn(const std::string& name, GridPoint cell);
    void remove_spawn(const std::string& name);
    void toggle_pin();

    Intent intent = Intent::select;
    std::string spawn_name;  ///< Of the next one. If it is empty, one is made up.

private:
    struct Drag {
        glm::vec2 from{};
        GridPoint side{};
    };

    void make(PlanEdit edit);
    void pin();
    [[nodiscard]] Seed new_room_id(const GridRect& bounds) const;

    Studio& studio_;
    std::optional<Seed> selected_;
    std::optional<glm::vec2> pointed_;  ///< In cells.
    std::optional<Drag> drag_;
};

}  // namespace undercroft
