#include "app/studio/reviewer.h"

#include "generators/checking/check_play.h"
#include "generators/checking/check_town.h"
#include "generators/checking/check_world.h"
#include "generators/registry.h"

namespace undercroft {
namespace {

std::vector<Faults::Fault> review(const Level& level, const Kit& kit, ChunkCoord viewer) {
    const Subject subject =
        Subject::of(level, kit, ChunkRange::around(viewer, level.atlas() != nullptr ? 0 : 1));
    Faults faults;
    if (subject.layout.town) {
        check_streets(subject, faults);
    } else if (level.atlas() != nullptr) {
        check_ways(subject, faults);
        check_play(depths_of(subject), faults);
    } else {
        check_play(subject, faults);
    }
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

bool Reviewer::stops_play() const {
    return !is_town_ && std::any_of(faults().begin(), faults().end(), [](const Faults::Fault& it) {
        return it.kind != Faults::Kind::lock && it.kind != Faults::Kind::secret;
    });
}

void Reviewer::update(Studio& studio) {
    if (studio.is_in_gesture() || studio.is_building()) {
        return;
    }
    // Open land can be walked round whatever stands on it, and a level too large to load is too
    // large to play through at every edit.
    const LoadedLevel& shown = studio.shown();
    const Level& level = *shown.level;
    is_town_ = find_generator(shown.recipe.generator).takes_blocks;
    const bool is_land = !level.has_roof() && level.atlas() == nullptr && !is_town_;
    const bool has_edits = shown.recipe.edits.size() > level.lost_edits().size();
    const bool is_due = has_edits && !is_land && (!level.extent() || level.is_loaded_whole());
    const std::shared_ptr<const Level> subject = is_due ? shown.level : nullptr;
    try {
        latest_.update(subject, [&] {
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
