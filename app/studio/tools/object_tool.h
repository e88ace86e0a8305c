#pragma once

#include "app/studio/studio.h"
#include "app/studio/tools/picking.h"

namespace undercroft {

/// Selects, changes and places the objects of any level. Each object has at most one edit, which is
/// rewritten as the object is changed again. With nothing selected, the commands do nothing.
class ObjectTool {
public:
    explicit ObjectTool(Studio& studio) : studio_(studio) {}

    /// Call it once a frame. The selection follows its object through edits, and goes when that
    /// does.
    void update();

    /// Returns whether there was an object there.
    bool select(const Ray& ray);
    void select(std::uint64_t id);
    void deselect() { selected_.reset(); }
    [[nodiscard]] const std::optional<Object>& selected() const { return selected_; }

    /// Of the selected object.
    [[nodiscard]] glm::dvec3 place() const { return selected_.value().place(kit()); }
    [[nodiscard]] std::vector<PieceIndex> variants() const;
    [[nodiscard]] bool is_edited() const { return edit_index().has_value(); }

    void move_by(glm::dvec3 move) { change(move, 0, std::nullopt); }
    void turn_by(float degrees) { change({}, degrees, std::nullopt); }
    void swap_for(PieceIndex piece) { change({}, 0, piece); }
    void swap_for_next();
    void duplicate();
    void remove();

    /// Drops its edit.
    void restore();

    /// Takes hold of the selected object, if the ray meets it first, to drag it on the level.
    bool grab(const Ray& ray);
    void drag(const Ray& ray);

    /// Puts a new one where the ray meets the level, and selects it.
    void place_new(PieceIndex piece, const Ray& ray);

    /// Breaks the wall that a ray meets within reach. On the grid, that digs out the rock behind
    /// it.
    void break_wall(const Ray& ray);
    void break_selected();

    /// A drag keeps to steps of this many metres. 0 is free.
    float snap_m = 0;

private:
    [[nodiscard]] const Kit& kit() const { return *studio_.shown().kit; }
    [[nodiscard]] std::optional<std::size_t> edit_index() const;
    [[nodiscard]] ObjectEdit own_edit() const;
    [[nodiscard]] std::uint64_t new_id() const;
    [[nodiscard]] std::optional<double> land_height(glm::dvec3 point) const;
    [[nodiscard]] std::optional<RayHit> touch_by(const Ray& ray) const;

    void change(glm::dvec3 move, float turn, std::optional<PieceIndex> piece);
    void stand_at(ObjectEdit& edit, glm::dvec3 point) const;
    void add(const ObjectEdit& edit);

    Studio& studio_;
    std::optional<Object> selected_;
    std::weak_ptr<const EditedLevel> selected_in_;
    glm::dvec3 grabbed_at_{};
    glm::dvec3 grabbed_from_{};
};

}  // namespace undercroft
