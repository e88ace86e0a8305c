#pragma once

#include "app/studio/workbench.h"
#include "engine/render/picture_texture.h"

namespace undercroft {

/// The Edit tab: the tools, the one in hand, and the list of edits.
class EditPanel {
public:
    void draw(Workbench& bench);

private:
    void draw_palette(Workbench& bench);

    std::string search_;
    std::weak_ptr<const Kit> kit_;  ///< The one that the thumbnails are of.
    std::map<PieceIndex, PictureTexture> thumbnails_;
};

}  // namespace undercroft
