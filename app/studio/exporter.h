#pragma once

#include <deque>

#include "app/export/export_level.h"
#include "app/export/pictures/screenshot.h"
#include "app/studio/studio.h"

namespace undercroft {

/// Writes exports and screenshots of the level on screen, one at a time and in the background. They
/// are drawn as the commands draw them, with an OpenGL context of their own, so the window goes on
/// meanwhile. Nothing is replaced: a name that is taken gets a number. The result is a message.
class Exporter {
public:
    Exporter(Studio& studio, KitLibrary& kits) : studio_(studio), kits_(kits) {}

    /// Stops the work, and leaves no file.
    ~Exporter() { cancel(); }
    Exporter(const Exporter&) = delete;
    Exporter& operator=(const Exporter&) = delete;

    /// All of a finite level unless `is_part`, or the chunks round the camera.
    [[nodiscard]] ChunkRange region() const;

    /// A file name with the format's extension. One for players does not hold the seed.
    [[nodiscard]] std::string suggested_name() const;

    /// `path` may be a folder, or empty for the working one, and takes the format's extension.
    void start(const std::filesystem::path& path);

    /// Of the view as it is now, in `folder`. `on_saved` hears where it is, and what it holds.
    using OnSaved = std::function<void(const std::filesystem::path&, const Recipe&)>;
    void start_screenshot(ShotSettings settings, const std::filesystem::path& folder,
                          OnSaved on_saved);

    /// Stops the one that is under way, and those that wait.
    void cancel();

    /// Nothing unless it is at work.
    [[nodiscard]] std::optional<ProgressMeter::Reading> status() const;

    /// Call it once a frame.
    void update();

    ExportOptions options{ExportFormat::glb};
    bool is_part = false;
    int region_chunks = 3;  ///< Along each side of a part.

private:
    /// What the main thread does once a job is done.
    using Continuation = std::function<void()>;
    struct Job {
        std::shared_ptr<ProgressMeter> meter;
        std::future<Continuation> continuation;
    };

    void enqueue(const char* title, std::function<Continuation(const Progress&)> work);
    void check(const ExportOrder& order);

    Studio& studio_;
    KitLibrary& kits_;
    std::deque<Job> jobs_;
    ThreadPool chunk_workers_;
    ThreadPool thread_{1};
};

}  // namespace undercroft
