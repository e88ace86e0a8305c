#pragma once

#include "generators/kit/module.h"
#include "generators/level/edit.h"
#include "generators/settlement/town_plan.h"

namespace undercroft {

constexpr float town_storey_m = 3;

/// Streets are at 0.
constexpr float town_sea_level = -1.8F;

constexpr float foot_of_storey(int storey) {
    return storey == 0 ? town_sea_level : static_cast<float>(storey - 1) * town_storey_m;
}

/// Over the tallest spire that there can be.
constexpr float town_skyline_m = foot_of_storey(max_storey + 4);

/// The colours that houses are painted in, and that the panel offers.
constexpr std::array<Colour, 10> pastels{{{0xF4EDE0},
                                          {0xF6D98A},
                                          {0xF3B378},
                                          {0xEE9484},
                                          {0xF0B9BE},
                                          {0xBFA9D6},
                                          {0x8FB8DE},
                                          {0x93D2CC},
                                          {0xB4D39A},
                                          {0xE8D2AC}}};

/// What stands on one vertex of the grid. It takes the nearest quarter of each quad round that.
struct Plot {
    Surface surface = Surface::water;
    std::uint16_t storeys = 0;       ///< A bit for each storey that has a block, from bit 1.
    std::optional<Module> ornament;  ///< A beacon makes its tower a lighthouse.
    std::array<Colour, max_storey + 1> colours{};

    [[nodiscard]] bool has(int storey) const {
        return storey == 0 ? surface != Surface::water && surface != Surface::field
                           : (storeys >> storey & 1) != 0;
    }

    /// Whether a storey's top is flat, because more of the house stands over it on stilts.
    [[nodiscard]] bool has_terrace(int storey) const {
        return !has(storey + 1) && storeys >> (storey + 1) != 0;
    }

    /// Whether people should be able to walk over it.
    [[nodiscard]] bool is_public() const {
        return !has(1) && (surface == Surface::street || surface == Surface::square ||
                           surface == Surface::bridge);
    }

    /// A square's ornament stands on the vertex itself.
    [[nodiscard]] bool is_taken() const { return surface == Surface::square && ornament; }

    /// Fills the storeys from `first` to `last`.
    void build(int first, int last, Colour colour) {
        for (int storey = first; storey <= std::min(last, max_storey); ++storey) {
            storeys |= 1 << storey;
            colours[storey] = colour;
        }
    }

    void apply(const BlockEdit& edit) {
        ornament = edit.storey <= 2 ? std::nullopt : ornament;
        if (edit.storey == 0) {
            surface = edit.colour ? Surface::street : Surface::water;
        } else if (edit.colour) {
            build(edit.storey, edit.storey, *edit.colour);
        } else {
            storeys &= ~(1 << edit.storey);
        }
    }
};

}  // namespace undercroft
