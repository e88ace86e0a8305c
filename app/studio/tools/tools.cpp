#include "app/studio/tools/tools.h"

#include "generators/levels/registry.h"

namespace undercroft {

void Tools::update() {
    if (const std::string& generator = studio_.shown().recipe.generator;
        std::exchange(generator_, generator) != generator) {
        take(find_generator(generator).takes_blocks ? Tool::build : Tool::select);
    }
    objects.update();
}

std::vector<Tool> Tools::available() const {
    const Generator& generator = find_generator(studio_.shown().recipe.generator);
    std::vector<Tool> tools{Tool::select, Tool::place};
    if (generator.takes_plan_edits) {
        tools.push_back(Tool::rooms);
    }
    if (generator.takes_blocks) {
        tools.push_back(Tool::build);
    }
    return tools;
}

void Tools::take(Tool tool) {
    in_hand_ = tool;
    rooms.intent = RoomTool::Intent::select;
    if (tool == Tool::rooms) {
        rooms.select_at(objects.selected() ? objects.place() : glm::dvec3(0, storey_height_m, 0));

        // Floors that lie on one another cannot be pointed at.
        if (studio_.shown().level->traits().floor_count > 1 &&
            studio_.draft().recipe.look.floor == 0) {
            studio_.document.set_look(
                "floor", rooms.selected() != nullptr ? rooms.selected()->floor + 1 : 1);
        }
    }
    if (tool == Tool::rooms || tool == Tool::build) {
        objects.deselect();
    }
}

void Tools::point_at(std::optional<glm::vec2> place) {
    const Camera& camera = studio_.rig().camera();
    ray_ = place && studio_.live.takes_edits() ? std::optional(camera.ray_through(*place))
                                               : std::nullopt;
    blocks.point(in_hand_ == Tool::build ? ray_ : std::nullopt);
    rooms.point(in_hand_ == Tool::rooms ? ray_ : std::nullopt);
}

void Tools::click() {
    if (!ray_) {
        return;
    }
    if (in_hand_ == Tool::select) {
        has_new_selection_ = objects.select(*ray_);
    } else if (in_hand_ == Tool::rooms) {
        rooms.click();
    } else if (in_hand_ == Tool::build) {
        blocks.add();
    } else if (const std::optional<PieceIndex> piece = piece_named(prop, *studio_.shown().kit)) {
        objects.place_new(*piece, *ray_);
    } else {
        studio_.messages().tell("Choose what to place first, on the Edit tab.");
    }
}

void Tools::right_click() {
    if (in_hand_ == Tool::build) {
        blocks.remove();
    }
}

bool Tools::grab() {
    return ray_ && (in_hand_ == Tool::rooms ? rooms.grab() : objects.grab(*ray_));
}

void Tools::drag() {
    if (ray_ && in_hand_ != Tool::rooms) {
        objects.drag(*ray_);
    }
}

void Tools::release() {
    if (in_hand_ == Tool::rooms) {
        rooms.release();
    }
}

bool Tools::has_selection() const {
    return in_hand_ == Tool::rooms ? rooms.selected() != nullptr : objects.selected().has_value();
}

void Tools::remove() {
    if (in_hand_ == Tool::rooms) {
        rooms.remove();
    } else {
        objects.remove();
    }
}

void Tools::nudge(glm::vec2 right_and_up) {
    constexpr float nudge_m = 0.25F;

    // Along whichever of the level's axes is nearest to that way on screen.
    const float yaw = 90 * std::round(studio_.rig().camera().yaw / 90);
    const GridPoint step = glm::round(Heading::from_yaw(yaw).turn(right_and_up * glm::vec2(-1, 1)));
    if (in_hand_ != Tool::rooms) {
        objects.move_by(at_height(glm::vec2(step) * std::max(objects.snap_m, nudge_m), 0));
    } else if (const Room* const room = rooms.selected()) {
        // An axis that must lie on the corridors' lattice moves by its pitch, or not at all.
        const bool is_on_lines = room->shape == Shape::round || room->shape == Shape::cross;
        const int cells =
            is_on_lines
                ? static_cast<int>(studio_.shown().recipe.parameters["corridor_width"].number()) + 1
                : 1;
        rooms.reshape(room->bounds.moved(step * cells), room->shape);
    }
}

void Tools::toggle_pin() {
    if (in_hand_ != Tool::rooms && objects.selected()) {
        const glm::vec2 inward =
            Heading::from_yaw(objects.selected()->instance.yaw).forward() * 0.3F;
        rooms.select_at(objects.place() + glm::dvec3(at_height(inward, 0)));
    } else if (in_hand_ != Tool::rooms) {
        rooms.select_at(studio_.rig().camera().orbits() ? glm::dvec3(0, storey_height_m, 0)
                                                        : studio_.rig().place());
    }
    if (rooms.selected() == nullptr) {
        studio_.messages().tell("To pin a room of a dungeon, click in it first.");
        return;
    }
    rooms.toggle_pin();
    if (rooms.selected() != nullptr) {
        studio_.messages().tell(rooms.selected()->is_pinned() ? "Pinned. It stays when you reroll."
                                                              : "Unpinned.");
    }
}

void Tools::break_wall() {
    if (const Camera& camera = studio_.rig().camera(); camera.orbits()) {
        objects.break_selected();
    } else {
        objects.break_wall(camera.ray_through({0, 0}));
    }
}

void Tools::cancel() {
    if (std::exchange(rooms.intent, RoomTool::Intent::select) == RoomTool::Intent::select) {
        objects.deselect();
        rooms.select(std::nullopt);
    }
}

}  // namespace undercroft
