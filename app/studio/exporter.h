#pragma once

#include <atomic>
#include <mutex>

#include "app/export/export_level.h"
#include "app/studio/studio.h"

namespace undercroft {

/// Exports the level on screen in the background, one file at a time. The result is a message.
class Exporter {
public:
    struct Status {
        std::string stage;
        float share = 0;
    };

    Exporter(Studio& studio, KitLibrary& kits) : studio_(studio), kits_(kits) {}

    /// Stops the work, and leaves no file.
    ~Exporter();
    Exporter(const Exporter&) = delete;
    Exporter& operator=(const Exporter&) = delete;

    /// All of a finite level, or the chunks round the camera.
    [[nodiscard]] ChunkRange region() const;

    /// `path` may be a folder, or empty for the working one, and takes the format's extension.
    /// Nothing is replaced: if the name is taken, it gets a number.
    void start(const std::filesystem::path& path);
    void cancel() { is_cancelled_ = true; }

    /// Nothing unless it is at work.
    [[nodiscard]] std::optional<Status> status() const;

    /// Call it once a frame, on the thread that has OpenGL, which a tabletop's picture needs.
    void update(const WithRenderer& with_renderer);

    ExportOptions options{ExportFormat::glb};
    int region_chunks = 3;  ///< Along each side, for an endless level.

private:
    std::string run(const ExportOrder& order);

    Studio& studio_;
    KitLibrary& kits_;
    std::atomic<bool> is_cancelled_ = false;

    mutable std::mutex mutex_;  ///< For the next three.
    Status status_;
    std::packaged_task<void(Renderer&)> picture_;
    bool is_picture_announced_ = false;  ///< It holds the window up, so one frame says so first.

    std::future<std::string> result_;
};

}  // namespace undercroft
