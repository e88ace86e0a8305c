#pragma once

#include "engine/core/once_map.h"
#include "engine/models/file_log.h"
#include "engine/scene/mesh.h"

namespace undercroft {

/// Decodes PNG and JPEG images, each once, however many files hold or name it. One that is
/// missing, unreadable or over a limit becomes a notice and a magenta check.
class TextureLibrary {
public:
    using Texture = std::shared_ptr<const Image>;

    explicit TextureLibrary(FileLog& log) : log_(&log) {}

    /// The image that the file `owner` names. If it names a `mask` too, that is its alpha; the
    /// image may then be left out.
    Texture named(const std::filesystem::path& owner, const std::string& name,
                  const std::string& mask = {});

    /// An image that the file `owner` holds.
    Texture embedded(const std::filesystem::path& owner, std::string_view bytes);

private:
    Texture from_file(const std::filesystem::path& owner, const std::string& name);
    Texture decode(std::string_view bytes, const std::string& source);
    Texture stand_in(const InputError& error, const std::string& what);

    FileLog* log_;
    OnceMap<std::filesystem::path, Texture> files_;
    OnceMap<std::pair<std::size_t, std::size_t>, Texture> contents_;  ///< By size and hash.
    OnceMap<std::pair<Texture, Texture>, Texture> masked_;
};

}  // namespace undercroft
