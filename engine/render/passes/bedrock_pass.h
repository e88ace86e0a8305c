#pragma once

#include "engine/render/lighting.h"
#include "engine/scene/bedrock.h"

namespace undercroft {

/// Draws the crag under the lowest floor, in one call. A chunk's cells are found when it first
/// comes into view.
class BedrockPass {
public:
    explicit BedrockPass(ShaderLibrary& shaders);

    /// `changed` lists the chunks that have come, gone or been replaced.
    void update(std::span<const ChunkCoord> changed);

    void draw(const DrawContext& context, Lighting& lighting);

private:
    void stage_cells(const DrawContext& context);
    const std::vector<BedrockCell>& cells_of(ChunkCoord chunk, const GpuChunks& chunks);

    Shader& shader_;
    float height_ = 0;
    std::map<ChunkCoord, std::vector<BedrockCell>> cells_;
    std::vector<BedrockCell> staged_;
    std::vector<BedrockCell> uploaded_;
    GlVertexArray layout_;
    GlBuffer buffer_;
};

}  // namespace undercroft
