#pragma once

#include <list>

#include "app/studio/map_tiles.h"
#include "app/studio/studio.h"
#include "engine/render/picture_texture.h"

namespace undercroft {

/// What part of a world a map shows, and where on screen. North is up.
struct MapView {
    Rect screen;
    glm::dvec2 centre{};
    double metres_a_pixel = 1;
    bool is_below = false;

    [[nodiscard]] glm::vec2 on_screen(glm::dvec2 place) const {
        return screen.centre() + glm::vec2((place - centre) / metres_a_pixel);
    }
    [[nodiscard]] glm::dvec2 in_world(glm::vec2 point) const {
        return centre + glm::dvec2(point - screen.centre()) * metres_a_pixel;
    }
    [[nodiscard]] WideRect area() const { return {in_world(screen.min), in_world(screen.max)}; }
};

/// Paints a map into the ImGui window that is open: land, roads, sites, bookmarks and the user.
class MapPainter {
public:
    /// What a pointer is on.
    struct Hit {
        std::optional<Site> site;
        std::optional<Bookmark> bookmark;
    };

    Hit paint(Studio& studio, const MapView& view, std::optional<glm::vec2> pointer);

    [[nodiscard]] bool is_busy() const { return tiles_.is_busy(); }

private:
    struct Texture {
        explicit Texture(const std::shared_ptr<const MapTiles::Tile>& of)
            : tile(of), picture(of->image) {}

        std::weak_ptr<const MapTiles::Tile> tile;
        PictureTexture picture;
    };

    void paint_land(const MapView& view, const MapTiles::Key& key);

    MapTiles tiles_;
    std::list<Texture> textures_;
};

}  // namespace undercroft
