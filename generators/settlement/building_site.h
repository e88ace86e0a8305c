#pragma once

#include "engine/scene/scene.h"
#include "generators/kit/placing.h"
#include "generators/settlement/ward.h"

namespace undercroft {

/// A kit's pieces by module. The kit must outlive it.
class Modules {
public:
    /// Throws `InputError` if the kit lacks one.
    explicit Modules(const Kit& kit, Rolls rolls = {});

    [[nodiscard]] const Kit& kit() const { return kit_; }

    /// By weight.
    [[nodiscard]] PieceIndex choose(Module module, Seed seed) const;

    /// A module bent onto a frame, with its pivot at that height. `choice` chooses its variant, in
    /// place of the id.
    [[nodiscard]] Instance bent(Module module, const Quad& frame, float height, Seed id,
                                glm::vec3 tint, std::optional<Seed> choice = {}) const;

private:
    struct Variants {
        std::vector<PieceIndex> pieces;
        std::vector<float> weights;
    };

    const Kit& kit_;
    Rolls rolls_;
    std::vector<Variants> variants_;
};

/// One of the two outer sides of a quarter. A module that is laid on `frame` faces out through it.
struct Side {
    Quad frame;
    bool is_right;  ///< Whether the middle of the quad is at the right-hand end, at +X.
    int across;     ///< The vertex that it faces.
    int beside;     ///< The one that the quarter's other side faces.
    int diagonal;
    Seed edge;  ///< The same for the other half of this face of the plot.
    Seed id;
};

/// A plot's part of one quad. In its frame the plot's vertex is at (-1, -1).
struct Quarter {
    Quad frame;
    std::array<Side, 2> sides;  ///< At +Z, and at +X.
    Seed id;
};

/// One plot that is being built, and the scene that it is built in.
class BuildingSite {
public:
    BuildingSite(const Ward& ward, int vertex, ChunkCoord chunk, const Modules& modules, Seed seed,
                 Scene& scene);

    [[nodiscard]] const Plot& own() const { return plot(vertex_); }
    [[nodiscard]] const Plot& plot(int vertex) const { return ward_.plots[vertex]; }
    [[nodiscard]] glm::vec2 place(int vertex) const { return ward_.grid->place(vertex, chunk_); }
    [[nodiscard]] glm::vec2 middle() const { return place(vertex_); }
    [[nodiscard]] Seed id() const { return id_; }

    /// In an order that does not depend on the ward.
    [[nodiscard]] std::span<const Quarter> quarters() const { return {quarters_.data(), count_}; }

    struct Finish {
        glm::vec3 tint{1};
        float stretch = 1;           ///< In height.
        std::optional<Seed> choice;  ///< Chooses the variant, in place of the id.
    };

    /// Bends a module onto a frame, with its pivot at that height.
    void bend(Module module, const Quad& frame, float height, Seed id, const Finish& finish) const;
    void bend(Module module, const Quad& frame, float height, Seed id) const {
        bend(module, frame, height, id, {});
    }

    void stand(Module module, glm::vec3 position, float yaw, float size, glm::vec3 tint) const;

private:
    const Ward& ward_;
    int vertex_;
    ChunkCoord chunk_;
    const Modules& modules_;
    Seed id_;
    Scene& scene_;
    std::array<Quarter, 6> quarters_{};
    std::size_t count_ = 0;
};

}  // namespace undercroft
