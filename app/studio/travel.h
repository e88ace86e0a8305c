#pragma once

#include "app/studio/live_level.h"

namespace undercroft {

/// The commands that move the camera about the level on screen.
class Travel {
public:
    Travel(Document& document, LiveLevel& live, Messages& messages)
        : document_(document), live_(live), rig_(live.rig()), messages_(messages) {}

    void set_view(View view);
    void go_home() { rig_.go_home(live_.shown(), live_.aspect()); }
    void look_at(glm::dvec3 place) { rig_.look_at(place, live_.shown()); }

    /// Null unless the level on screen is an open world. The commands after it then do nothing.
    [[nodiscard]] const Atlas* atlas() const { return live_.shown().level->as<Atlas>(); }

    void go_to(glm::dvec2 place);
    void go_to(const Site& site);
    void go_to(const Bookmark& bookmark);

    /// "X, Z", or "X, Y, Z" for a place that may be underground. Returns whether it was a place.
    bool go_to_coordinates(const std::string& text);

    /// Without a name, it is named for what is near. Returns whether it was added.
    bool add_bookmark(const std::string& name);
    void remove_bookmark(std::size_t index);
    void toggle_tour();

private:
    void go(const std::function<Level::Start(const Atlas&)>& find_place);

    Document& document_;
    LiveLevel& live_;
    CameraRig& rig_;
    Messages& messages_;
};

}  // namespace undercroft
