#pragma once

#include "app/export/maps/storey.h"
#include "generators/level/drawing.h"

namespace undercroft {

/// The signs of a floor plan, as the map and its legend both draw them.

/// Across an opening. An open door draws nothing.
void draw_door(Drawing& drawing, glm::vec2 from, glm::vec2 to, DoorKind kind, int key);

/// Its treads narrow toward the foot.
void draw_stair(Drawing& drawing, glm::vec2 top, glm::vec2 foot, float width);
void draw_key(Drawing& drawing, glm::vec2 centre, int key);
void draw_flame(Drawing& drawing, glm::vec2 centre);

/// Draws props by their outlines from above, which it works out once for each piece.
class Furniture {
public:
    void draw(Drawing& drawing, const Instance& instance, const Piece& piece);

private:
    std::map<const Piece*, Polyline> outlines_;
};

}  // namespace undercroft
