#pragma once

#include "app/studio/async_value.h"
#include "app/studio/studio.h"
#include "generators/level/edited_level.h"
#include "generators/level/faults.h"

namespace undercroft {

/// Plays an edited level through in the background, as `check` does, and keeps what would stop a
/// player. Of an endless level, it checks the chunks round the viewer at each edit.
class BackgroundCheck {
public:
    /// Call it once a frame.
    void update(Studio& studio);

    [[nodiscard]] const std::vector<Faults::Fault>& faults() const { return faults_.result(); }
    [[nodiscard]] bool is_busy() const { return faults_.is_busy(); }

    /// An island in a town, or a way round a lock, may well be meant.
    [[nodiscard]] bool stops_play() const;
    [[nodiscard]] const char* verdict() const {
        return stops_play() ? "Not playable" : "Worth a look";
    }

private:
    bool is_town_ = false;

    /// Of a null level if there is nothing to check.
    AsyncValue<std::shared_ptr<const EditedLevel>, std::vector<Faults::Fault>> faults_;
};

}  // namespace undercroft
