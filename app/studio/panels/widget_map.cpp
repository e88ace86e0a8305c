#include "app/studio/panels/widget_map.h"

#include <imgui.h>

#include <cstdlib>
#include <utility>

#include "engine/core/json.h"
#include "engine/platform/atomic_file.h"

namespace undercroft {
namespace {

const char* const widget_map_file = std::getenv("UNDERCROFT_WIDGET_MAP");
Value widgets_named = Value::record();
Value widgets_written;

}  // namespace

void name_widget(std::string_view name, const Rect& place) {
    name = name.substr(0, name.find("##"));
    if (widget_map_file != nullptr && widgets_named[name].kind() == Value::Kind::null) {
        widgets_named.set(name, Value::list({place.min.x, place.min.y, place.max.x, place.max.y}));
    }
}

void name_widget(std::string_view name) {
    if (ImGui::IsWindowAppearing()) {
        return;  // A window finds its size and place in its first frame.
    }
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    name_widget(name, {{low.x, low.y}, {high.x, high.y}});
}

void write_widget_map() {
    if (widget_map_file == nullptr) {
        return;
    }
    if (ImGui::GetIO().WantTextInput) {
        name_widget("typing", {{0, 0}, {0, 0}});
    }
    if (widgets_named != widgets_written) {
        AtomicFile file(widget_map_file);
        file.write(pretty_json(widgets_named));
        file.commit();
    }
    widgets_written = std::exchange(widgets_named, Value::record());
}

}  // namespace undercroft
