#include "generators/settlement/parameters.h"

namespace undercroft {

const ParameterTable<Buildings>& buildings_table() {
    using P = Buildings;
    static const auto table =
        ParameterTable<P>()
            .integer("base_height", &P::base_height, 1, 6, "storeys", "Of an ordinary house.")
            .real("height_variation", &P::height_variation, 0, 6, "storeys",
                  "How much houses differ from that, mostly upward.")
            .real("density", &P::density, 0, 1, "",
                  "The share of the land between the streets that is built on. The rest is garden.")
            .real("towers", &P::towers, 0, 1, "", "How many houses have a tower.")
            .real("arches", &P::arches, 0, 1, "",
                  "How often houses reach over a street or a quay, or stand out on stilts.")
            .real("canals", &P::canals, 0, 1, "", "How wide the canals are. At 0 there are none.");
    return table;
}

ParameterTable<Relaxation> relaxation_table(int most_iterations) {
    using P = Relaxation;
    return ParameterTable<P>()
        .integer("relax", &P::iterations, 0, most_iterations, "steps",
                 "How many times the grid's vertices are eased toward their goal.")
        .choice("relax_toward", &P::goal, {"squares", "neighbours"},
                "Make each quad as square as it can be, or move each vertex to the mean of its "
                "neighbours.")
        .real("organic", &P::organic, 0, 1, "",
              "How much noise varies the relaxation from place to place, so that cells swell and "
              "shrink.");
}

}  // namespace undercroft
