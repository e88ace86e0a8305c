#include "app/studio/level_builder.h"

#include <utility>

namespace undercroft {

void LevelBuilder::request(Blueprint blueprint) {
    waiting_ = std::move(blueprint);
    ++last_ticket_;
    if (!is_busy()) {
        start_waiting();
    }
}

std::optional<LevelBuilder::Result> LevelBuilder::poll() {
    if (!is_busy() || !is_ready(building_)) {
        return std::nullopt;
    }
    Result result = building_.get();
    start_waiting();
    return result;
}

void LevelBuilder::start_waiting() {
    if (!waiting_) {
        return;
    }
    building_ = thread_.submit(
        [blueprint = std::move(*waiting_), ticket = last_ticket_, &workers = chunk_workers_] {
            Result result{.ticket = ticket};
            try {
                result.level = std::make_unique<LoadedLevel>(blueprint, workers);
            } catch (const std::exception& error) {
                result.error = error.what();
            }
            return result;
        });
    waiting_.reset();
}

}  // namespace undercroft
