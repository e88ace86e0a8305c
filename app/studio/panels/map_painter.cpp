#include "app/studio/panels/map_painter.h"

#include <imgui.h>

#include "app/studio/panels/map_marks.h"
#include "app/studio/panels/theme.h"
#include "engine/scene/ground.h"

namespace undercroft {
namespace {

/// Past this many metres a pixel, only towns are marked.
constexpr double towns_only_m = 14;

/// A tile's pixel covers from one to two of the screen's.
int zoom_for(const MapView& view) {
    const auto zoom =
        static_cast<int>(std::ceil(std::log2(view.metres_a_pixel / ground_spacing_m)));
    return view.is_below ? MapTiles::depths_zoom : std::clamp(zoom, 0, MapTiles::coarsest_zoom);
}

/// Towns come first, so that they are the last to lose their names.
std::vector<Site> sites_to_mark(std::vector<Site> sites, const MapView& view) {
    std::erase_if(sites, [&](const Site& site) {
        return view.is_below ? site.kind != Site::Kind::entrance
                             : view.metres_a_pixel > towns_only_m && !site.is_town();
    });
    std::sort(sites.begin(), sites.end(), [](const Site& a, const Site& b) {
        return std::pair(a.radius, a.id.bits()) > std::pair(b.radius, b.id.bits());
    });
    return sites;
}

MapPainter::Hit mark_places(const MapView& view, const std::vector<Site>& sites,
                            const std::vector<Bookmark>& bookmarks,
                            std::optional<glm::vec2> pointer) {
    MapPainter::Hit hit;
    float nearest = ems(0.8F);
    const auto is_hit = [&](glm::vec2 point) {
        const bool is_nearer = pointer && glm::distance(*pointer, point) < nearest;
        nearest = is_nearer ? glm::distance(*pointer, point) : nearest;
        return is_nearer;
    };

    for (const Site& site : sites) {
        const glm::vec2 point = view.on_screen(site.centre);

        mark_site(point, site.kind, ems(view.metres_a_pixel > towns_only_m ? 0.24F : 0.42F));
        hit = is_hit(point) ? MapPainter::Hit{site} : hit;
    }

    LabelPlacer lettering(view.screen, ems(view.metres_a_pixel > towns_only_m ? 2.5F : 0.2F));
    for (const Site& site : sites) {
        // On a close map a name goes under the buildings, and not over them.
        const glm::vec2 drop(
            0, std::max(static_cast<float>(site.radius / view.metres_a_pixel) * 0.8F - ems(0.5F),
                        0.0F));
        lettering.write(site.name,
                        view.on_screen(site.centre) + (view.is_below ? glm::vec2(0) : drop),
                        site.is_town());
    }
    for (const Bookmark& bookmark : bookmarks) {
        if (view.is_below && bookmark.feet.y >= underground_m) {
            continue;
        }
        const glm::vec2 point = view.on_screen(wide_on_plan(bookmark.feet));
        mark_bookmark(point);
        lettering.write(bookmark.name, point, false);
        hit = is_hit(point) ? MapPainter::Hit{{}, bookmark} : hit;
    }
    return hit;
}

}  // namespace

MapPainter::Hit MapPainter::paint(Studio& studio, const MapView& view,
                                  std::optional<glm::vec2> pointer) {
    const std::vector<MapTiles::Key> keys =
        MapTiles::covering(view.area(), zoom_for(view), view.is_below);
    studio.document.attempt([&] { tiles_.update(studio.shown().level, keys); });
    textures_.remove_if([](const Texture& it) { return it.tile.expired(); });

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(to_imgui(view.screen.min), to_imgui(view.screen.max), true);
    list.AddRectFilled(to_imgui(view.screen.min), to_imgui(view.screen.max),
                       IM_COL32(22, 28, 40, 255));
    std::vector<Site> sites;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::shared_ptr<const Road>> roads;
    for (const MapTiles::Key& key : keys) {
        paint_land(view, key);
        if (const auto tile = tiles_.find(key)) {
            sites.insert(sites.end(), tile->sites.begin(), tile->sites.end());
            for (const std::shared_ptr<const Road>& road : tile->roads) {
                roads[{road->from.bits(), road->to.bits()}] = road;
            }
        }
    }

    for (const auto& [ends, road] : roads) {
        mark_road(view, *road);
    }
    Hit hit = mark_places(view, sites_to_mark(std::move(sites), view),
                          studio.shown().recipe.bookmarks, pointer);
    mark_traveller(view.on_screen(wide_on_plan(studio.rig().place())), studio.rig().camera().yaw);
    list.PopClipRect();
    return hit;
}

/// Until a tile is ready, its part of a coarser one stands in.
void MapPainter::paint_land(const MapView& view, const MapTiles::Key& key) {
    MapTiles::Key shown = key;
    while (shown.zoom < MapTiles::coarsest_zoom && !tiles_.find(shown)) {
        shown = shown.parent();
    }
    const std::shared_ptr<const MapTiles::Tile> tile = tiles_.find(shown);
    if (!tile) {
        return;
    }

    auto texture = std::find_if(textures_.begin(), textures_.end(),
                                [&](const Texture& it) { return it.tile.lock() == tile; });
    texture = texture != textures_.end() ? texture : textures_.emplace(textures_.end(), tile);
    const auto within = [&](glm::dvec2 place) {
        return to_imgui((place - shown.area().min) / shown.side_m());
    };
    const WideRect area = key.area();
    const ImTextureID name = texture_id(texture->picture);
    ImGui::GetWindowDrawList()->AddImage(name, to_imgui(view.on_screen(area.min)),
                                         to_imgui(view.on_screen(area.max)), within(area.min),
                                         within(area.max));
}

}  // namespace undercroft
