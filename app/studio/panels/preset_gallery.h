#pragma once

#include "app/studio/workbench.h"
#include "engine/render/picture_texture.h"

namespace undercroft {

/// Every generator's presets, as pictures to click.
class PresetGallery {
public:
    void draw(Workbench& bench, float left);

private:
    const PictureTexture& picture_of(const std::string& name);

    std::map<std::string, PictureTexture> pictures_;
};

}  // namespace undercroft
