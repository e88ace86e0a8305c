#pragma once

#include "app/studio/seed_browser.h"
#include "app/studio/workbench.h"
#include "engine/render/picture_texture.h"

namespace undercroft {

/// Shows a `SeedBrowser`.
class SeedGallery {
public:
    void draw(Workbench& bench, float left);
    [[nodiscard]] bool is_busy() const { return browser_.is_busy(); }

private:
    void draw_query();
    void draw_status();

    SeedBrowser browser_;
    std::map<std::shared_ptr<const Image>, PictureTexture> textures_;
};

}  // namespace undercroft
