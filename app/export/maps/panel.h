#pragma once

#include "app/export/maps/room_key.h"
#include "generators/level/drawing.h"

namespace undercroft {

/// One storey, drawn in the level's own metres, before it is set on a page.
struct Panel {
    Drawing drawing;  ///< Its page is the area that it shows.
    std::vector<KeyEntry> key;
    std::string remark;  ///< For beside the scale.
};

/// `layout` is the storey's, or that without its secrets.
Panel draw_floor(const Storey& storey, const IndoorPlan& layout, const ExportOptions& options);
Panel draw_land(const Storey& storey, const ExportOptions& options);

/// The streets, bridges and roofs of any town.
void draw_town(const Storey& storey, Drawing& drawing);

}  // namespace undercroft
