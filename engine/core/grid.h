#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "engine/core/bounds.h"
#include "engine/core/vectors.h"

namespace undercroft {

/// A cell's (column, row). Columns run along +X and rows along +Z.
using GridPoint = glm::ivec2;

/// South, east, north, west: the directions of yaw 0, 90, 180 and 270.
constexpr std::array<GridPoint, 4> grid_steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

/// The yaw that faces along one of `grid_steps`.
constexpr float yaw_of(GridPoint step) {
    return step.x == 0 ? (step.y > 0 ? 0.0F : 180.0F) : (step.x > 0 ? 90.0F : 270.0F);
}

/// A step at right angles to another: where local +X points, for a piece that faces along `step`.
constexpr GridPoint across(GridPoint step) {
    return {step.y, -step.x};
}

/// Counts from the middle outward: 0, -1, 1, -2, 2 and so on.
constexpr int outward_from_middle(int index) {
    return index % 2 == 0 ? index / 2 : -(index + 1) / 2;
}

/// The cell that holds a point, on a grid of that pitch. It is several times as fast as
/// `std::floor` on processors that have no instruction for that.
inline GridPoint cell_holding(glm::vec2 point, float pitch) {
    const glm::vec2 cells = point / pitch;
    const GridPoint cut(cells);
    return {cut.x - (static_cast<float>(cut.x) > cells.x ? 1 : 0),
            cut.y - (static_cast<float>(cut.y) > cells.y ? 1 : 0)};
}

/// A rectangle of cells, from `min` up to but not including `max`. It iterates row by row.
struct GridRect {
    GridPoint min{};
    GridPoint max{};

    struct Iterator {
        GridPoint point;
        int first_column;
        int end_column;

        GridPoint operator*() const { return point; }
        bool operator!=(const Iterator& other) const { return point != other.point; }
        Iterator& operator++() {
            if (++point.x == end_column) {
                point = {first_column, point.y + 1};
            }
            return *this;
        }
    };

    /// The cells that an area touches, on a grid of that pitch.
    static GridRect under(const Rect& area, float pitch) {
        return {cell_holding(area.min, pitch), cell_holding(area.max, pitch) + 1};
    }

    /// The smallest that holds both cells.
    static GridRect spanning(GridPoint a, GridPoint b) {
        return {glm::min(a, b), glm::max(a, b) + 1};
    }

    [[nodiscard]] Iterator begin() const { return empty() ? end() : Iterator{min, min.x, max.x}; }
    [[nodiscard]] Iterator end() const { return {{min.x, max.y}, min.x, max.x}; }

    [[nodiscard]] bool empty() const { return min.x >= max.x || min.y >= max.y; }
    [[nodiscard]] GridPoint size() const { return max - min; }
    [[nodiscard]] int area() const { return empty() ? 0 : size().x * size().y; }

    [[nodiscard]] bool contains(GridPoint point) const {
        return point.x >= min.x && point.x < max.x && point.y >= min.y && point.y < max.y;
    }

    [[nodiscard]] GridRect moved(GridPoint offset) const { return {min + offset, max + offset}; }
    [[nodiscard]] GridRect grown(int margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] GridRect clipped(const GridRect& other) const {
        return {glm::max(min, other.min), glm::min(max, other.max)};
    }

    bool operator==(const GridRect&) const = default;
};

/// A value for each cell of a rectangle, which may lie anywhere, negative coordinates included.
template <typename T>
class Grid {
public:
    Grid() = default;
    Grid(const GridRect& area, T value)
        : area_(area), values_(static_cast<std::size_t>(area.area()), value) {}

    [[nodiscard]] const GridRect& area() const { return area_; }

    /// Row by row.
    [[nodiscard]] const std::vector<T>& values() const { return values_; }

    T& operator[](GridPoint point) { return values_[index(point)]; }
    const T& operator[](GridPoint point) const { return values_[index(point)]; }

    [[nodiscard]] T value_or(GridPoint point, T outside) const {
        return area_.contains(point) ? (*this)[point] : outside;
    }

    /// Sets the part of `rect` that lies on the grid.
    void fill(const GridRect& rect, T value) {
        for (const GridPoint point : rect.clipped(area_)) {
            (*this)[point] = value;
        }
    }

    /// A copy of a part that lies wholly on the grid.
    [[nodiscard]] Grid cropped(const GridRect& rect) const {
        Grid part(rect, T{});
        for (const GridPoint point : rect) {
            part[point] = (*this)[point];
        }
        return part;
    }

    bool operator==(const Grid&) const = default;

private:
    [[nodiscard]] std::size_t index(GridPoint point) const {
        const int row_length = area_.max.x - area_.min.x;
        const int offset = (point.y - area_.min.y) * row_length + (point.x - area_.min.x);
        return static_cast<std::size_t>(offset);
    }

    GridRect area_;
    std::vector<T> values_;
};

}  // namespace undercroft
