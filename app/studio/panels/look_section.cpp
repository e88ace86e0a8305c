#include <fmt/core.h>

#include "app/studio/panels/parameter_editor.h"
#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/core/parameter_table.h"
#include "generators/levels/registry.h"

namespace undercroft {
namespace {

const Parameter& look_parameter(std::string_view key) {
    const std::vector<Parameter>& all = look_table().parameters();
    return *std::find_if(all.begin(), all.end(),
                         [&](const Parameter& it) { return it.key == key; });
}

/// A button for each of a choice's names.
bool choose(const char* id, const std::vector<std::string>& names,
            const std::vector<std::string>& helps, std::size_t& chosen) {
    std::vector<std::string> labels(names.size());
    std::transform(names.begin(), names.end(), labels.begin(), label_for);
    return button_strip(id, labels, helps, chosen);
}

void draw_palette(Studio& studio) {
    const std::vector<std::string> helps(palette_names().size(), look_parameter("palette").help);
    auto palette = static_cast<std::size_t>(studio.draft().recipe.look.palette);
    if (choose("palette", palette_names(), helps, palette)) {
        studio.document.set_look("palette", palette_names()[palette]);
    }
}

/// It reads as a clock, and moves in steps of five minutes.
void draw_time_of_day(Studio& studio) {
    constexpr int steps_an_hour = 12;
    const Parameter& parameter = look_parameter("time_of_day");
    auto step =
        static_cast<int>(std::lround(studio.draft().recipe.look.time_of_day * steps_an_hour));
    const std::string clock =
        fmt::format("{:02}:{:02}", step / steps_an_hour, step % steps_an_hour * 60 / steps_an_hour);

    row_label(label_for(parameter.key), parameter.help);
    if (slider("##time", step, 0, 24 * steps_an_hour, clock.c_str(),
               ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        studio.document.set_look(parameter.key, static_cast<float>(step) / steps_an_hour);
    }
    tooltip(parameter.help);

    static const std::vector<std::string> names{"dawn", "noon", "dusk", "night"};
    constexpr std::array<float, 4> hours{6.5F, 12, 17.75F, 23};
    auto hour = static_cast<std::size_t>(
        std::find(hours.begin(), hours.end(), studio.draft().recipe.look.time_of_day) -
        hours.begin());
    row_label("", parameter.help);
    if (choose("hour", names, std::vector(names.size(), parameter.help), hour)) {
        studio.document.set_look(parameter.key, hours.at(hour));
    }
}

void draw_slider(Studio& studio, const Value& look, const std::string& key) {
    if (const auto edit = edit_parameter(look_parameter(key), look[key], *studio.draft().kit)) {
        studio.document.set_look(key, *edit);
    }
}

/// Three to a line. Their labels leave out a prefix that their keys share.
void draw_switches(Studio& studio, const Value& look, const std::vector<std::string>& keys,
                   std::string_view prefix = "") {
    constexpr std::size_t columns = 3;
    const float left = ImGui::GetCursorPosX();
    const float column_width = shared_width(1) / columns;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (i % columns > 0) {
            ImGui::SameLine(left + column_width * static_cast<float>(i % columns));
        }
        bool is_on = look[keys[i]].flag();
        if (ImGui::Checkbox(label_for(keys[i].substr(prefix.size())).c_str(), &is_on)) {
            studio.document.set_look(keys[i], is_on);
        }
        name_widget(label_for(keys[i]));
        tooltip(look_parameter(keys[i]).help);
    }
}

void draw_quality(Viewport& viewport) {
    static const std::vector<std::string> helps{
        "One pass, with simple sun shadows. Screenshots are always high.",
        "Adds soft shadows, ambient occlusion, bloom and anti-aliasing.",
        "Adds the shadows that torches cast of props, and finer sun shadows."};
    auto quality = static_cast<std::size_t>(viewport.quality);
    if (choose("quality", quality_names(), helps, quality)) {
        viewport.quality = static_cast<Quality>(quality);
    }
}

}  // namespace

void draw_look_section(Studio& studio, Viewport& viewport) {
    const Value look = look_table().write(studio.draft().recipe.look);
    draw_palette(studio);

    heading("Light");
    draw_time_of_day(studio);
    draw_slider(studio, look, "fog");
    draw_slider(studio, look, "exposure");

    heading("Show");
    if (studio.shown().level->traits().has_roof) {
        draw_switches(studio, look, {"walls", "pillars", "floors", "ceilings", "props", "bedrock"});
    } else if (find_generator(studio.shown().recipe.generator).takes_blocks) {
        draw_switches(studio, look, {"walls", "pillars", "floors", "roofs", "trees", "props"});
    } else if (studio.travel.atlas() != nullptr) {
        draw_switches(studio, look, {"walls", "pillars", "roofs", "trees", "props"});
    } else {
        draw_switches(studio, look, {"trees", "props"});
    }

    heading("Overlays");
    std::vector<std::string> overlays{"colliders", "chunks"};
    if (studio.shown().level->traits().exit) {
        overlays.insert(overlays.begin(), {"solution", "graph"});
    }
    draw_switches(studio, look, overlays);
    if (find_generator(studio.shown().recipe.generator).takes_blocks) {
        draw_switches(studio, look, {"grid_vertices", "grid_edges", "grid_boundary"}, "grid_");
        draw_slider(studio, look, "grid_colour");
    }

    heading("Quality");
    draw_quality(viewport);
    draw_speed_section(viewport);
}

}  // namespace undercroft
