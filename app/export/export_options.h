#pragma once

#include <array>
#include <optional>
#include <string>

#include "engine/core/coordinates.h"

namespace undercroft {

enum class ExportFormat { layout, glb, obj, svg_map, png_map, tabletop, raw_heights, png_heights };

/// In the order of the enumerators.
constexpr std::array<const char*, 8> export_extensions{".json", ".glb",    ".obj", ".svg",
                                                       ".png",  ".dd2vtt", ".r16", ".png"};

constexpr float min_square_m = 0.5F;
constexpr float max_square_m = 64;
constexpr int max_square_pixels = 400;

struct ExportOptions {
    ExportFormat format = ExportFormat::layout;

    bool has_instancing = false;  ///< GLB: one node for each mesh, by EXT_mesh_gpu_instancing.
    bool has_collision = false;   ///< GLB: a mesh of each chunk's colliders and land.

    bool is_for_players = false;  ///< Maps: with no secrets.
    bool shows_secrets = false;   ///< Tabletops: for the game master's eyes alone.
    bool has_grid = true;

    /// Maps and tabletops. A square is played as 5 ft, and two make a cell, so walls lie on lines.
    float square_m = cell_size_m / 2;
    int square_pixels = 0;  ///< 0 for as many as suit the size.
    int floor = 0;  ///< From 1. 0 is all on a map, the first on a tabletop, or else the land.

    std::optional<glm::vec2> height_range;  ///< Height maps: the land's own if there is none.

    [[nodiscard]] bool is_map() const {
        return format == ExportFormat::svg_map || format == ExportFormat::png_map;
    }
    [[nodiscard]] bool is_height_map() const {
        return format == ExportFormat::raw_heights || format == ExportFormat::png_heights;
    }
    [[nodiscard]] bool is_plan() const { return is_map() || format == ExportFormat::tabletop; }

    [[nodiscard]] bool hides_secrets() const {
        return is_map() ? is_for_players : format == ExportFormat::tabletop && !shows_secrets;
    }

    /// Whether the file opens again as its level.
    [[nodiscard]] bool holds_recipe() const {
        return format == ExportFormat::layout || format == ExportFormat::png_heights ||
               (format == ExportFormat::png_map && !is_for_players);
    }
};

}  // namespace undercroft
