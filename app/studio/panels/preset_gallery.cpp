#include "app/studio/panels/preset_gallery.h"

#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/models/texture_library.h"
#include "engine/platform/data_folder.h"
#include "generators/levels/registry.h"

namespace undercroft {

void PresetGallery::draw(Workbench& bench, float left) {
    constexpr float picture_aspect = 16.0F / 9;
    bool stays_open = begin_cover("Start from a preset", left);
    ImGui::BeginChild("presets");
    const float width = card_width(ems(12.5F));
    for (const Generator& generator : generators()) {
        for (const Preset& preset : generator.presets) {
            const std::string name = generator.name + "-" + preset.name;
            ImGui::PushID(name.c_str());
            if (picture_card(&picture_of(name), {width, std::floor(width / picture_aspect)},
                             label_for(generator.name) + ": " + label_for(preset.name),
                             preset.summary, false)) {
                bench.workspace.use_preset(generator.name, preset.name);
                stays_open = false;
            }
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
    ImGui::End();
    bench.showing.cover = stays_open ? bench.showing.cover : Showing::Cover::nothing;
}

const PictureTexture& PresetGallery::picture_of(const std::string& name) {
    if (!pictures_.contains(name)) {
        FileLog unwatched;
        const std::filesystem::path file = data_folder() / "assets" / "presets" / (name + ".png");
        pictures_.try_emplace(name,
                              *TextureLibrary(unwatched).named(file, file.filename().string()));
    }
    return pictures_.at(name);
}

}  // namespace undercroft
