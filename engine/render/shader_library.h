#pragma once

#include <deque>

#include "engine/platform/read_file.h"
#include "engine/render/shader.h"

namespace undercroft {

/// Owns the passes' shaders, and keeps them in step with their folder.
class ShaderLibrary {
public:
    explicit ShaderLibrary(std::filesystem::path folder);

    /// The shader lasts as long as the library does. Throws `InputError`.
    Shader& add(const char* vertex, const char* fragment);

    /// If a file in the folder has been saved since the last call, reloads the shaders that use it.
    /// One that fails keeps running as it was. Returns whether any was replaced.
    bool refresh();

    /// Why the files, as they are now, are not the ones running: one entry for each fault.
    [[nodiscard]] const std::vector<std::string>& errors() const { return errors_; }

private:
    using Stamps = std::map<std::filesystem::path, FileStamp>;

    [[nodiscard]] Stamps read_stamps() const;

    std::filesystem::path folder_;
    Stamps stamps_;
    std::deque<Shader> shaders_;
    std::vector<std::string> errors_;
};

}  // namespace undercroft
