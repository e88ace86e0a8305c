// Undercroft's generators, for a game or a tool. This is the whole interface: docs/library.md.
//
// Metres, Y up, right-handed. Later releases add to this header, and change nothing that is in it.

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
};

/// A placed piece. A point p of it lands at position + rotate_y(yaw) * (scale * p).
struct Instance {
    std::uint64_t id = 0;   ///< As in layouts and edits, where it is in hexadecimal.
    std::size_t piece = 0;  ///< Its place in `Level::pieces`.
    Vector position;
    float yaw = 0;  ///< In degrees. 90 turns +Z to +X.
    Vector scale;
    Vector tint;  ///< It multiplies the piece's linear colour.

    /// For a piece that is bent to a town's grid, in place of `yaw`, `scale.x` and `scale.z`: where
    /// the (-x, -z), (+x, -z), (+x, +z) and (-x, +z) corners of its bounds land, from `position`.
    std::optional<std::array<Vector, 4>> corners;
};

struct Light {
    Vector position;
    Vector colour;  ///< Linear, times its intensity.
    float radius = 0;
};

/// Land, sampled from the chunk's corner. The last column and row are the next chunks' first.
struct Ground {
    int columns = 0;  ///< Along +X.
    int rows = 0;
    float spacing = 0;
    float sea_level = 0;
    std::vector<float> heights;  ///< Row by row.
};

/// Its positions are relative to `corner`, so they are precise however far out it is.
struct Chunk {
    Position corner;
    std::vector<Instance> instances;
    std::vector<Light> lights;
    std::optional<Ground> ground;
};

/// It never changes, so any number of threads may use it at once. Copies are cheap.
class Level {
public:
    /// `parameters` are written as for --set, and `kit` as for --kit. Throws `Error`.
    static Level generate(const std::string& generator, const std::string& seed,
                          const std::map<std::string, std::string>& parameters = {},
                          const std::string& kit = {});

    /// From a recipe's JSON, edits and all. A kit that it names by a relative path is looked for in
    /// `folder`. Throws `Error`.
    static Level from_recipe(const std::string& json, const std::string& folder = {});

    /// The JSON of its full recipe, which every later release opens as this same level.
    [[nodiscard]] std::string recipe() const;

    /// What was asked for and could not be done, in sentences.
    [[nodiscard]] const std::vector<std::string>& notices() const;

    [[nodiscard]] const std::vector<Piece>& pieces() const;

    /// Roughly where a walker's feet begin.
    [[nodiscard]] Position start() const;

    /// Nothing for an endless level.
    [[nodiscard]] std::optional<ChunkRange> extent() const;

    /// Builds a chunk. One outside the extent is empty. Throws `Error` beyond 10^10 m.
    [[nodiscard]] Chunk chunk(ChunkCoord coord) const;

    /// Layout JSON, as `undercroft export` writes it: cells, rooms, doors, keys, roads and the
    /// rest. It covers up to 1,024 chunks of an endless level. Throws `Error`.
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
