#pragma once

#include <cstdint>
#include <memory>

#include "engine/scene/mesh.h"

namespace undercroft {

/// A picture on the GPU, as it is, for a panel to show. It needs a current context while it lasts.
class PictureTexture {
public:
    explicit PictureTexture(const Image& image);
    ~PictureTexture();
    PictureTexture(const PictureTexture&) = delete;
    PictureTexture& operator=(const PictureTexture&) = delete;

    /// OpenGL's name for it.
    [[nodiscard]] std::uintptr_t name() const;

private:
    struct Handle;
    std::unique_ptr<Handle> handle_;
};

}  // namespace undercroft
