#pragma once

#include <map>

#include "app/studio/workbench.h"
#include "engine/render/picture_texture.h"

namespace undercroft {

/// The kit's pieces as thumbnails, with the controls for the one that is chosen.
class KitPanel {
public:
    void draw(Studio& studio, KitEditor& editor, Showing& showing);

private:
    struct Thumbnail {
        std::string key;
        std::unique_ptr<PictureTexture> texture;
    };

    void draw_source(Studio& studio, KitEditor& editor, Showing& showing);
    void draw_grid(KitEditor& editor);

    std::string path_;
    std::size_t chosen_ = 0;
    std::map<std::size_t, Thumbnail> thumbnails_;
};

}  // namespace undercroft
