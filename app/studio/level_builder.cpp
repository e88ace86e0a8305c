#include "app/studio/level_builder.h"

#include <utility>

namespace undercroft {

namespace {

constexpr const char* stopped = "The new level was stopped, and the last one stays.";

}  // namespace

void LevelBuilder::request(Blueprint blueprint) {
    waiting_ = std::move(blueprint);
    ++last_ticket_;
    if (!is_busy()) {
        start_waiting();
    }
}

void LevelBuilder::stop() {
    waiting_.reset();
    if (meter_) {
        meter_->stop();
    }
}

std::optional<LevelBuilder::Result> LevelBuilder::poll() {
    if (!is_busy() || !is_ready(building_)) {
        return std::nullopt;
    }
    Result result = building_.get();
    result.ticket =
        waiting_ ? result.ticket : last_ticket_;  // It answers for any that was dropped.
    if (result.level && meter_->read().is_stopping) {
        result = {nullptr, stopped, result.ticket};
    }
    start_waiting();
    return result;
}

void LevelBuilder::start_waiting() {
    if (!waiting_) {
        return;
    }
    meter_ = std::make_shared<ProgressMeter>("New level");
    building_ = thread_.submit([blueprint = std::move(*waiting_), meter = meter_,
                                ticket = last_ticket_, &workers = chunk_workers_] {
        Result result{.ticket = ticket};
        try {
            result.level = std::make_unique<LoadedLevel>(blueprint, workers, meter->progress());
        } catch (const ProgressMeter::Stopped&) {
            result.error = stopped;
        } catch (const std::exception& error) {
            result.error = error.what();
        }
        return result;
    });
    waiting_.reset();
}

}  // namespace undercroft
