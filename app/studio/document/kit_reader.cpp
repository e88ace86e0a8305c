#include "app/studio/document/kit_reader.h"

#include "generators/kit/users_kit.h"

namespace undercroft {
namespace {

/// It is no std::exception, so that it passes the handlers that turn those into messages.
struct StillReading {};

}  // namespace

struct KitReader::Job {
    UsersKit kit;  ///< A copy, since the panel goes on showing the library's.
    Notices notices;
    ProgressMeter meter{"Kit"};
};

void KitReader::run(const std::function<void()>& command) {
    if (!timeout || kits_.reader) {
        command();
        return;
    }

    kits_.reader = [this](UsersKit& kit, Notices& notices, bool is_lenient) {
        return read(kit, notices, is_lenient);
    };
    try {
        command();
    } catch (const StillReading&) {
        deferred_ = command;
    } catch (...) {
        kits_.reader = nullptr;
        throw;
    }
    kits_.reader = nullptr;
}

void KitReader::update() {
    if (deferred_ && (!result_.valid() || is_ready(result_))) {
        run(std::exchange(deferred_, {}));
        job_ = deferred_ ? job_ : nullptr;  // It may have failed before it came to the kit again.
    }
}

void KitReader::stop() {
    if (job_) {
        job_->meter.stop();
    }
}

std::optional<ProgressMeter::Reading> KitReader::status() const {
    return deferred_ && job_ ? std::optional(job_->meter.read()) : std::nullopt;
}

Kit KitReader::read(UsersKit& kit, Notices& notices, bool is_lenient) {
    if (!job_ || job_->kit.path != kit.path) {
        stop();
        deferred_ = nullptr;
        job_ = std::make_shared<Job>();
        job_->kit = kit.unread_copy();
        result_ = thread_.submit([job = job_, is_lenient] {
            return job->kit.read(job->notices, is_lenient, job->meter.progress());
        });
    }
    if (result_.wait_for(timeout.value()) != std::future_status::ready) {
        throw StillReading();
    }

    const std::shared_ptr<Job> job = std::exchange(job_, nullptr);
    kit = std::move(job->kit);
    kit.store->log.progress = ignore_progress;
    notices.insert(notices.end(), job->notices.begin(), job->notices.end());
    if (job->meter.read().is_stopping) {
        throw InputError("Reading the kit was stopped, and the last one stays.");
    }
    return result_.get();
}

}  // namespace undercroft
