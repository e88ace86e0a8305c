#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <string_view>

namespace undercroft {

/// NAME-2.EXT for NAME.EXT and 2.
std::filesystem::path numbered(std::filesystem::path path, int number);

/// A file that appears whole or not at all. It is written beside its target,
/// and unless it is committed, whatever was at the target stays as it was.
class AtomicFile {
public:
    enum class IfPresent {
        replace,
        renumber,  ///< Never overwrite: take the first free name of NAME-2.EXT, NAME-3.EXT...
    };

    /// Throws `InputError` if nothing can be written there, so open it before any long work.
    explicit AtomicFile(std::filesystem::path target, IfPresent if_present = IfPresent::replace);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// Throws `RunError`.
    void write(std::string_view bytes);

    /// `write`, as a function.
    [[nodiscard]] std::function<void(std::string_view)> sink() {
        return [this](std::string_view bytes) { write(bytes); };
    }

    /// Puts all of it on the disk, still under another name. Seal each of a set of files before
    /// committing any, and a full disk changes none of them. Throws `RunError`.
    void seal();

    /// Returns where the file now is. Throws `RunError`.
    std::filesystem::path commit();

private:
    [[noreturn]] void fail() const;
    [[nodiscard]] std::filesystem::path claim_free_name() const;

    std::filesystem::path target_;
    std::filesystem::path temporary_;
    IfPresent if_present_;
    std::FILE* file_ = nullptr;
    bool is_unnamed_ = false;
};

}  // namespace undercroft
