#include "engine/render/shader_library.h"

#include <algorithm>

namespace undercroft {

ShaderLibrary::ShaderLibrary(std::filesystem::path folder)
    : folder_(std::move(folder)), stamps_(read_stamps()) {}

Shader& ShaderLibrary::add(const char* vertex, const char* fragment) {
    return shaders_.emplace_back(folder_ / vertex, folder_ / fragment);
}

bool ShaderLibrary::refresh() {
    Stamps stamps = read_stamps();
    if (stamps == stamps_) {
        return false;
    }
    stamps_ = std::move(stamps);
    errors_.clear();

    bool is_changed = false;
    for (Shader& shader : shaders_) {
        try {
            is_changed = shader.reload() || is_changed;
        } catch (const std::runtime_error& error) {
            // A fault in a shared file is met by each shader that includes it.
            if (std::find(errors_.begin(), errors_.end(), error.what()) == errors_.end()) {
                errors_.emplace_back(error.what());
            }
        }
    }
    return is_changed;
}

/// An editor may be replacing a file at this moment, so nothing here is an error.
ShaderLibrary::Stamps ShaderLibrary::read_stamps() const {
    Stamps stamps;
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(folder_, ignored), end; entry != end;
         entry.increment(ignored)) {
        stamps[entry->path()] = stamp_of(entry->path());
    }
    return stamps;
}

}  // namespace undercroft
