#include "app/studio/background_check.h"

#include "generators/level/inspection.h"
#include "generators/settlement/block_building.h"

namespace undercroft {
namespace {

std::vector<Faults::Fault> review(const EditedLevel& level, const Kit& kit, ChunkCoord viewer) {
    const Inspection inspection(level, kit,
                                ChunkRange::around(viewer, level.has_details() ? 0 : 1));
    Faults faults;
    inspection.plan->check_routes(inspection.built, faults);
    // Causes come before what follows from them. The panel shows the place, and need not state it.
    std::vector<Faults::Fault> found = faults.listed();
    std::stable_partition(found.begin(), found.end(), [](const Faults::Fault& it) {
        return it.kind != Faults::Kind::unreachable;
    });
    for (Faults::Fault& fault : found) {
        fault.message = fault.message.substr(0, fault.message.rfind(", at ")) + ".";
        std::replace(fault.message.begin(), fault.message.end(), '_', ' ');
    }
    return found;
}

}  // namespace

bool BackgroundCheck::stops_play() const {
    return !is_town_ && std::any_of(faults().begin(), faults().end(), [](const Faults::Fault& it) {
        return it.kind != Faults::Kind::lock && it.kind != Faults::Kind::secret;
    });
}

void BackgroundCheck::update(Studio& studio) {
    if (studio.document.is_in_gesture() || studio.live.is_building()) {
        return;
    }
    // A level too large to load is too large to play through at every edit.
    const LoadedLevel& shown = studio.shown();
    const EditedLevel& level = *shown.level;
    is_town_ = level.as<BlockBuilding>() != nullptr;
    const bool has_edits = shown.recipe.edits.size() > level.lost_edits().size();
    const bool is_due =
        has_edits && level.traits().can_be_blocked && (!level.extent() || level.is_loaded_whole());
    const std::shared_ptr<const EditedLevel> subject = is_due ? shown.level : nullptr;
    try {
        faults_.update(subject, [&] {
            return
                [subject, kit = shown.kit, viewer = ChunkCoord::containing(studio.rig().place())] {
                    return subject ? review(*subject, *kit, viewer) : std::vector<Faults::Fault>();
                };
        });
    } catch (const std::exception& error) {
        studio.messages().warn(std::string("The level could not be checked: ") + error.what());
    }
}

}  // namespace undercroft
