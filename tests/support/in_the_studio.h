#pragma once

#include <thread>

#include "app/studio/studio.h"
#include "engine/platform/user_folders.h"
#include "tests/support/support.h"

namespace undercroft {

/// A studio that shows a room.
class InTheStudio : public testing::Test {
protected:
    Blueprint first() {
        Notices notices;
        return prepare_blueprint({.generator = "room", .seed = "1"}, {}, {}, kits, notices);
    }

    void frame(const Steering& steering = {}, double seconds = 0) {
        studio.update(steering, seconds, 1.5F);
    }

    void settle() {
        do {
            std::this_thread::yield();
            frame();
        } while (studio.live.is_building());
    }

    double on_screen(const char* key) { return studio.shown().recipe.parameters[key].number(); }
    const Camera& camera() { return studio.rig().camera(); }

    TemporaryFolder folder;
    KitLibrary kits{source_folder() / "assets", kit_registry_folder()};
    Studio studio{first(), kits, 2};
};

}  // namespace undercroft
