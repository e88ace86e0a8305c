#pragma once

#include <span>

#include "app/studio/panels/map_painter.h"

namespace undercroft {

// The marks on a map. Each draws into the ImGui window that is open.

void mark_road(const MapView& view, const Road& road);
void mark_site(glm::vec2 point, Site::Kind kind, float size);
void mark_bookmark(glm::vec2 point);
void mark_traveller(glm::vec2 point, float yaw);

/// A bar of a round length, in the lower left corner.
void mark_scale(const MapView& view);

/// Writes names under their marks, and leaves out any that would run into an earlier one.
class LabelPlacer {
public:
    LabelPlacer(const Rect& screen, float gap) : screen_(screen), gap_(gap) {}

    void write(const std::string& name, glm::vec2 point, bool is_town);

private:
    Rect screen_;
    float gap_;
    std::vector<Rect> taken_;
};

}  // namespace undercroft
