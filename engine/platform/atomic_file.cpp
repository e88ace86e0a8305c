#include "engine/platform/atomic_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <utility>

#include "engine/core/error.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

std::string last_error() {
    return std::generic_category().message(errno);
}

[[noreturn]] void refuse(const fs::path& target, const std::string& cause) {
    throw InputError(fmt::format(
        "{}: cannot write there: {}. Choose a file in a folder that exists and is writable.",
        target.string(), cause));
}

}  // namespace

fs::path numbered(fs::path path, int number) {
    return path.replace_filename(
        fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
}

AtomicFile::AtomicFile(fs::path target, IfPresent if_present)
    : target_(std::move(target)), if_present_(if_present) {
    std::error_code ignored;
    const fs::file_status existing = fs::status(target_, ignored);
    const bool replaces = fs::exists(existing) && if_present == IfPresent::replace;
    if (!target_.has_filename() || (replaces && !fs::is_regular_file(existing))) {
        refuse(target_, "it is not an ordinary file");
    }
    if (replaces && access(target_.c_str(), W_OK) != 0) {
        refuse(target_, last_error());
    }
    if (replaces && fs::is_symlink(target_, ignored)) {
        target_ = fs::canonical(target_);  // Write through a link, rather than over it.
    }

    // A file with no name yet vanishes if the program is killed. Not every file system has them.
    const fs::path folder = target_.has_parent_path() ? target_.parent_path() : ".";
    temporary_ = folder / fmt::format(".undercroft-{:08x}.part", std::random_device()());
    const int unnamed = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    is_unnamed_ = unnamed >= 0;
    file_ = is_unnamed_ ? fdopen(unnamed, "wb") : std::fopen(temporary_.c_str(), "wbx");
    if (file_ == nullptr) {
        refuse(target_, last_error());
    }
    if (replaces) {
        fchmod(fileno(file_), static_cast<mode_t>(existing.permissions()));
    }
}

AtomicFile::~AtomicFile() {
    if (file_ != nullptr) {
        std::fclose(file_);
    }
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void AtomicFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) {
        fail();
    }
}

void AtomicFile::seal() {
    const std::string self = fmt::format("/proc/self/fd/{}", fileno(file_));
    if (std::fflush(file_) != 0 || fsync(fileno(file_)) != 0 ||
        (is_unnamed_ &&
         linkat(AT_FDCWD, self.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0) ||
        std::fclose(std::exchange(file_, nullptr)) != 0) {
        fail();
    }
}

fs::path AtomicFile::commit() {
    if (file_ != nullptr) {
        seal();
    }
    fs::path destination = if_present_ == IfPresent::replace ? target_ : claim_free_name();
    if (std::rename(temporary_.c_str(), destination.c_str()) != 0) {
        fail();
    }
    return destination;
}

void AtomicFile::fail() const {
    throw RunError(fmt::format("{}: writing failed: {}. Any earlier file there is unchanged.",
                               target_.string(), last_error()));
}

/// Creating the file exclusively means that two programs cannot both take one name.
fs::path AtomicFile::claim_free_name() const {
    fs::path name = target_;
    for (int number = 2;; ++number) {
        if (std::FILE* const claimed = std::fopen(name.c_str(), "wbx")) {
            std::fclose(claimed);
            return name;
        }
        if (errno != EEXIST) {
            fail();
        }
        name = numbered(target_, number);
    }
}

}  // namespace undercroft
