#pragma once

#include "generators/level/inspection.h"
#include "tests/support/support.h"

namespace undercroft {

/// A finite level on the grid, generated from JSON parameters.
struct BuiltLevel {
    BuiltLevel(const std::string& generator, int seed, const std::string& parameters = "{}",
               std::shared_ptr<const Kit> from = built_in_kit())
        : kit(std::move(from)),
          level(make_recipe(generator, std::to_string(seed), parameters, *kit).generate(kit)),
          layout(plan_of(*level, {})) {}

    [[nodiscard]] Scene scene() const { return gather(*level, level->extent().value()); }
    [[nodiscard]] const std::string& name_of(const Instance& it) const {
        return kit->pieces[it.piece].name;
    }
    [[nodiscard]] OrientedBox box(const Instance& it) const {
        return it.place(kit->pieces[it.piece].bounds);
    }

    [[nodiscard]] std::vector<Marker> markers(Marker::Kind kind) const {
        std::vector<Marker> found = layout.markers;
        std::erase_if(found, [&](const Marker& marker) { return marker.kind != kind; });
        return found;
    }

    std::shared_ptr<const Kit> kit;
    std::shared_ptr<const EditedLevel> level;
    IndoorPlan layout;
};

/// The messages of all that the check finds wrong.
std::vector<std::string> faults_of(const Inspection& subject);

/// How many steps each cell is from `from`, on each floor, or -1. Cells in `shut` are not entered.
std::vector<Grid<int>> steps_from(const IndoorPlan& layout, Place from,
                                  const std::vector<Place>& shut = {});

/// How many of a cell's four neighbours are open.
int ways_out(const IndoorPlan& layout, Place place);

/// `box_kit`, with what it borrows from the built-in kit.
std::shared_ptr<const Kit> borrowing_box_kit();

/// A kit like Quaternius's: 2 m walls, a doorway of two modules each way, and no themes' props.
std::shared_ptr<const Kit> small_module_kit();

}  // namespace undercroft
