// Undercroft's generators, for a game or a tool. This is the whole interface: docs/library.md.
//
// Metres, Y up, right-handed. Later releases may add fields and functions, and change nothing else.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#pragma GCC visibility push(default)

namespace undercroft::v1 {

/// Its text names the setting or the file, and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Vector {
    float x = 0;
    float y = 0;
    float z = 0;
};

/// Anywhere in a level, which may be endless.
struct Position {
    double x = 0;
    double y = 0;
    double z = 0;
};

constexpr double chunk_size_m = 64;

/// A chunk's corner is at (x, 0, z) times `chunk_size_m`.
struct ChunkCoord {
    std::int64_t x = 0;
    std::int64_t z = 0;

    bool operator==(const ChunkCoord& other) const { return x == other.x && z == other.z; }
    bool operator!=(const ChunkCoord& other) const { return !(*this == other); }
    bool operator<(const ChunkCoord& other) const {
        return x != other.x ? x < other.x : z < other.z;
    }
};

/// The chunks from `first` to `last`, both included.
struct ChunkRange {
    ChunkCoord first;
    ChunkCoord last;
};

/// One of a kit's models.
struct Piece {
    std::string name;
    std::string role;  ///< Such as "wall", "doorway", "floor", "prop" or "tree".
    Vector min;
    Vector max;
    bool is_solid = true;
};

/// 8-bit sRGB with alpha, top row first.
struct Texture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

/// A piece's triangles, in the space of its bounds. Colours are linear, and multiply each other.
struct Mesh {
    struct Vertex {
        Vector position;
        Vector normal;
        Vector colour;
        float u = 0;  ///< (0, 0) is the texture's top left.
        float v = 0;
    };

    /// Those of one material, counter-clockwise from the front.
    struct Part {
        std::string material;
        Vector colour;
        Vector emission;
        std::shared_ptr<const Texture> texture;  ///< Or null. Parts that share one have the same.
        float cutoff = 0;  ///< It is cut out where its texture's alpha is less than this.
        bool is_two_sided = false;
        bool takes_tint = true;
        bool glows_only_by_night = false;  ///< As a window does: by day, leave out its `emission`.
        std::vector<std::uint32_t> indices;
    };

    std::vector<Vertex> vertices;
    std::vector<Part> parts;
};

/// A placed piece. A point p of it lands at position + rotate_y(yaw) * (scale * p).
struct Instance {
    std::uint64_t id = 0;   ///< As in layouts and edits, where it is in hexadecimal.
    std::size_t piece = 0;  ///< Its place in `Level::pieces`.
    Vector position;
    float yaw = 0;  ///< In degrees. 90 turns +Z to +X.
    Vector scale{1, 1, 1};
    Vector tint{1, 1, 1};  ///< It multiplies the piece's linear colour.

    /// For a piece that is bent to a town's grid, in place of `yaw`, `scale.x` and `scale.z`: where
    /// the (-x, -z), (+x, -z), (+x, +z) and (-x, +z) corners of its bounds land, from `position`.
    std::optional<std::array<Vector, 4>> corners;

    /// For a door: "plain", "locked" or "secret". A shut door is not among the colliders.
    std::string opens;
    std::string key;  ///< The name of the key that it is, or that it needs.
};

/// An upright prism that stops a walker. For a ramp, its corners' heights differ.
struct Collider {
    std::array<Vector, 4> top;  ///< In order round it.
    float bottom = 0;
};

struct Light {
    Vector position;
    Vector colour;  ///< Linear, times its intensity.
    float radius = 0;
};

/// Land, sampled from the chunk's corner. The last column and row are the next chunks' first. Each
/// square is two flat triangles, parted from its least corner to its greatest.
struct Ground {
    /// Where a stair goes down through it. `min.y` and `max.y` are the height of its rim.
    struct Hole {
        Vector min;
        Vector max;
    };

    int columns = 0;  ///< Along +X.
    int rows = 0;
    float spacing = 0;
    float sea_level = 0;
    std::vector<float> heights;  ///< Row by row.
    std::optional<Hole> hole;
    std::optional<float> underside;  ///< Below this it is not solid, and the depths may be there.
};

/// Its positions are relative to `corner`, so they are precise however far out it is.
struct Chunk {
    Position corner;
    std::vector<Instance> instances;
    std::vector<Light> lights;
    std::vector<Collider> colliders;
    std::optional<Ground> ground;
};

/// Roughly where a walker begins, and facing which way.
struct Start {
    Position feet;
    float yaw = 0;
};

/// Where files are looked for.
struct Folders {
    /// For a kit that is named by a relative path. By default, the working folder.
    std::string kit;
    std::string assets;  ///< Undercroft's own. By default, share/undercroft/assets beside the
                         ///< library's folder.
};

/// It never changes, so any number of threads may use it at once. Copies are cheap.
class Level {
public:
    /// `parameters` are the generator's, typed as for --set, and `kit` is as for --kit. Throws
    /// `Error`.
    static Level generate(const std::string& generator, const std::string& seed,
                          const std::map<std::string, std::string>& parameters = {},
                          const std::string& kit = {}, const Folders& folders = {});

    /// From a recipe's JSON, edits and all. Throws `Error`.
    static Level from_recipe(const std::string& json, const Folders& folders = {});

    /// The JSON of its full recipe, which every later release opens with this same plan.
    [[nodiscard]] std::string recipe() const;

    /// What was asked for and could not be done, in sentences.
    [[nodiscard]] const std::vector<std::string>& notices() const;

    [[nodiscard]] const std::vector<Piece>& pieces() const;

    /// In the recipe's palette. Throws `Error` if there is no such piece.
    [[nodiscard]] Mesh mesh(std::size_t piece) const;

    [[nodiscard]] Start start() const;

    /// Nothing for an endless level.
    [[nodiscard]] std::optional<ChunkRange> extent() const;

    /// Builds a chunk. One outside the extent is empty. Throws `Error` beyond 10^10 m.
    [[nodiscard]] Chunk chunk(ChunkCoord coord) const;

    /// Layout JSON, as `undercroft export` writes it: cells, rooms, doors, keys, roads and the
    /// rest. It covers up to 1,024 chunks of an endless level, and builds them all, on a thread for
    /// each core. Throws `Error`.
    [[nodiscard]] std::string layout(const ChunkRange& range) const;

private:
    struct State;
    explicit Level(std::shared_ptr<const State> state);

    std::shared_ptr<const State> state_;
};

std::vector<std::string> generator_names();

/// Of the release, such as "1.0.0".
std::string version();

}  // namespace undercroft::v1

#pragma GCC visibility pop
