#pragma once

#include <set>

#include "engine/render/frame_view.h"
#include "engine/render/gpu_drawables.h"
#include "engine/render/gpu_ground.h"
#include "engine/render/instance_pool.h"
#include "engine/scene/chunk_source.h"
#include "engine/scene/lighting/shadow_geometry.h"

namespace undercroft {

/// The GPU's mirror of the resident chunks, with the boxes that culling tests.
class GpuChunks {
public:
    /// An instance's box in its chunk, and its slot in the pool.
    struct Item {
        glm::vec3 centre;
        std::uint32_t slot;
        glm::vec3 half_size;
        Stratum stratum;
        std::uint8_t rank;    ///< The lower it is, the longer it stays in thinning.
        std::uint16_t order;  ///< Among those of its layer in the chunk, as a share of 65536.
    };

    /// A chunk's instances of one piece. They lie together, in `items` and in the chunk's pages.
    struct Group {
        PieceIndex piece = 0;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        float least_radius = std::numeric_limits<float>::max();
        float greatest_radius = 0;
    };

    struct Chunk {
        std::shared_ptr<const Scene> scene;
        std::vector<InstancePool::Page> pages;
        std::vector<Item> items;
        /// For each item, its place among the scene's instances.
        std::vector<std::uint32_t> sources;
        std::vector<Group> groups;
        float greatest_radius = 0;  ///< Of its items.
        Stratum highest = Stratum::buried;
        Stratum deepest = Stratum::surface;
        Bounds extent;
        ShadowGeometry shadow_geometry;
        bool has_ceiling = false;
        std::size_t serial = 0;  ///< No other upload has the same.

        /// If it took an edited scene's place: where the walls differ.
        std::optional<std::vector<Rect>> reshaped;

        std::vector<Pose> poses;  ///< As they were last uploaded.

        /// The scene's, but for those of actors that are gone.
        [[nodiscard]] std::vector<Light> lights() const;
    };

    /// Releases the chunks that have gone or changed, then uploads the new ones. Returns where
    /// either happened.
    std::vector<ChunkCoord> mirror(const Chunks& chunks, const GpuDrawables& drawables);

    /// Brings the actors' instances up to date, and returns the chunks in which any has moved.
    /// `reshaped` gains those in which one has started, stopped or gone, so that the light there
    /// changes.
    std::vector<ChunkCoord> pose(const Poses& poses, const GpuDrawables& drawables,
                                 std::vector<ChunkCoord>& reshaped);

    /// All the walls within an area, which is relative to a chunk and lies within its neighbours.
    [[nodiscard]] ShadowGeometry shadow_geometry_near(ChunkCoord centre, const Rect& area) const;

    /// The box round every resident piece and all the land, relative to a chunk.
    [[nodiscard]] Bounds extent_from(ChunkCoord anchor) const;

    [[nodiscard]] const FlatMap<ChunkCoord, Chunk>& chunks() const { return chunks_; }
    [[nodiscard]] const GpuGround& ground() const { return ground_; }
    [[nodiscard]] const InstancePool& pool() const { return pool_; }
    [[nodiscard]] std::size_t uploads() const { return uploads_; }

    /// Goes up whenever a chunk comes, goes or changes.
    [[nodiscard]] std::size_t revision() const { return revision_; }

private:
    Chunk upload_chunk(const std::shared_ptr<const Scene>& scene, const GpuDrawables& drawables);
    void move_actor(Chunk& chunk, const Actor& actor, const GpuDrawables& drawables);

    InstancePool pool_;
    std::set<ChunkCoord> posed_;  ///< Those that may have poses.
    GpuGround ground_;
    FlatMap<ChunkCoord, Chunk> chunks_;
    std::size_t uploads_ = 0;
    std::size_t revision_ = 0;
};

}  // namespace undercroft
