#pragma once

#include <list>

#include "engine/render/picture_texture.h"
#include "generators/level/edited_level.h"

namespace undercroft {

/// Shows a level's maps side by side, and one of them large while the pointer is on it.
class MapPreviews {
public:
    void draw(const std::shared_ptr<const EditedLevel>& level);

private:
    struct Preview {
        explicit Preview(const Level::Map& map)
            : name(map.name), legend(map.legend), texture(map.image) {}

        std::string name;
        std::string legend;
        PictureTexture texture;
    };

    std::weak_ptr<const EditedLevel> level_;  ///< The one that the previews are of.
    std::list<Preview> previews_;
};

}  // namespace undercroft
