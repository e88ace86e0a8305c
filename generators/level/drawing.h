#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/bounds.h"
#include "engine/core/colour.h"

namespace undercroft {

using Polyline = std::vector<glm::vec2>;

/// A picture of lines, areas and text, in metres, with y down the page. SVG and PNG maps are made
/// from the same one.
struct Drawing {
    struct Style {
        std::optional<Colour> fill;
        std::optional<Colour> line;
        float width = 0;
        float opacity = 1;
        float dash = 0;  ///< The length of each dash and gap; 0 for an unbroken line.
        bool is_closed = true;
    };

    /// Runs that turn the same way add up, and one that turns the other way makes a hole.
    struct Shape {
        std::vector<Polyline> runs;
        Style style;
    };

    struct Label {
        enum class Face { regular, bold, italic, figures };

        std::string text;
        glm::vec2 position{};  ///< On its baseline.
        float size = 1;
        Colour colour;
        Face face = Face::regular;
        bool is_centred = false;
        std::optional<Colour> halo;
    };

    /// What follows, up to its `Leave`, is moved by `offset`, and shows only within `clip`, which
    /// moves with it.
    struct Enter {
        std::string name;
        std::vector<Polyline> clip;
        glm::vec2 offset{};
    };
    struct Leave {};

    void add(std::vector<Polyline> runs, const Style& style) {
        if (!runs.empty()) {
            items.emplace_back(Shape{std::move(runs), style});
        }
    }

    std::string title;
    Rect page;
    std::vector<std::variant<Shape, Label, Enter, Leave>> items;
};

constexpr const char* map_typeface = "EB Garamond";

/// Garamond's 11 would be read as a Roman 2.
constexpr const char* figure_typeface = "Open Sans";

/// A label's halo is a line this share of its size wide.
constexpr float halo_share = 0.3F;

}  // namespace undercroft
