#pragma once

#include "app/studio/progress_meter.h"
#include "engine/core/thread_pool.h"
#include "generators/kit/kit_library.h"

namespace undercroft {

/// Keeps the window alive while a large kit is read. A command that comes to need one is put off,
/// and is run again from its beginning once the kit has been read in the background.
class KitReader {
public:
    explicit KitReader(KitLibrary& kits) : kits_(kits) {}
    ~KitReader() { stop(); }
    KitReader(const KitReader&) = delete;
    KitReader& operator=(const KitReader&) = delete;

    /// The command owns what it captures, and can safely repeat all that it does before it loads a
    /// kit. Of commands within one another, it is the outermost that is put off.
    void run(const std::function<void()>& command);

    /// Call it once a frame.
    void update();

    /// The command then fails as it would with a kit that could not be read.
    void stop();

    /// Nothing unless a command has been put off.
    [[nodiscard]] std::optional<ProgressMeter::Reading> status() const;

    /// How long a command waits before it is put off. Without one, it waits until the kit is read.
    std::optional<std::chrono::milliseconds> timeout;

private:
    struct Job;

    Kit read(UsersKit& kit, Notices& notices, bool is_lenient);

    KitLibrary& kits_;
    std::shared_ptr<Job> job_;
    std::future<Kit> result_;
    std::function<void()> deferred_;
    ThreadPool thread_{1};
};

}  // namespace undercroft
