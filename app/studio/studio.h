#pragma once

#include "app/studio/travel.h"

namespace undercroft {

/// The window's state and commands, with no OpenGL and no ImGui. The document says what the level
/// should be, the live level follows it in the background, and travel moves the camera about that.
///
/// No command throws: what goes wrong becomes a message, and changes nothing.
class Studio {
    Messages messages_;

public:
    /// Builds the first level before it returns. Throws `InputError`.
    Studio(Blueprint first, KitLibrary& kits, int threads)
        : document(std::move(first), kits, messages_), live(document, messages_, threads) {}

    /// Takes in a finished level, moves the camera and streams chunks. Call it once a frame.
    void update(const Steering& steering, double seconds, float aspect) {
        messages_.age(seconds);
        document.update([&] { live.update(steering, seconds, aspect); });
    }

    [[nodiscard]] const Blueprint& draft() const { return document.draft(); }
    [[nodiscard]] LoadedLevel& shown() { return live.shown(); }
    [[nodiscard]] const CameraRig& rig() { return live.rig(); }
    [[nodiscard]] Messages& messages() { return messages_; }

    [[nodiscard]] std::string title() {
        return "Undercroft - " + shown().recipe.generator + " " + shown().recipe.seed;
    }

    Document document;
    LiveLevel live;
    Travel travel{document, live, messages_};
};

}  // namespace undercroft
