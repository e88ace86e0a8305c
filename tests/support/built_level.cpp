#include "tests/support/built_level.h"

#include <deque>

#include "generators/kit/manifest/kit_loader.h"

namespace undercroft {

std::vector<std::string> faults_of(const Inspection& subject) {
    const Faults faults = subject.faults();
    std::vector<std::string> messages;
    for (const Faults::Fault& fault : faults.listed()) {
        messages.push_back(fault.message);
    }
    return messages;
}

std::vector<Grid<int>> steps_from(const IndoorPlan& layout, Place from,
                                  const std::vector<Place>& shut) {
    std::vector<Grid<int>> steps(layout.floors.size(), {layout.area(), -1});
    for (std::deque<std::pair<Place, int>> queue{{from, 0}}; !queue.empty(); queue.pop_front()) {
        const auto [here, count] = queue.front();
        if (here.floor < 0 || here.floor >= layout.floor_count() ||
            !layout.is_open(here.floor, here.cell) || steps[here.floor][here.cell] >= 0 ||
            std::count(shut.begin(), shut.end(), here) > 0) {
            continue;
        }
        steps[here.floor][here.cell] = count;
        for (const GridPoint step : grid_steps) {
            queue.emplace_back(Place{here.floor, here.cell + step}, count + 1);
        }
        for (const Stair& stair : layout.stairs) {
            const Place head{stair.upper, stair.head};
            const Place foot{stair.upper + 1, stair.foot()};
            if (here == head || here == foot) {
                queue.emplace_back(here == head ? foot : head, count + 1);
            }
        }
    }
    return steps;
}

int ways_out(const IndoorPlan& layout, Place place) {
    return static_cast<int>(std::count_if(
        grid_steps.begin(), grid_steps.end(),
        [&](GridPoint step) { return layout.is_open(place.floor, place.cell + step); }));
}

std::shared_ptr<const Kit> borrowing_box_kit() {
    Kit kit = *box_kit({1, 0.5F, -3});
    kit.borrow_from(*built_in_kit());
    return std::make_shared<const Kit>(kit);
}

std::shared_ptr<const Kit> small_module_kit() {
    TemporaryFolder folder;
    folder.write("wall.obj", boxes_obj({{{-1, -1, -0.22F}, {1, 1, 0.22F}}}));
    folder.write("tile.obj", boxes_obj({{{-1, -0.2F, -1}, {1, 0, 1}}}));
    folder.write("post.obj", boxes_obj({{{-0.3F, 0, -0.3F}, {0.3F, 2, 0.3F}}}));
    folder.write("wall_torch.obj", boxes_obj({{{-0.1F, 0, 0}, {0.1F, 0.6F, 0.3F}}}));
    folder.write("thing.obj", boxes_obj({{{-0.4F, 0, -0.4F}, {0.4F, 1, 0.4F}}}));
    folder.write("arch.obj", boxes_obj({{{-2, 0, -0.3F}, {-1.2F, 4, 0.3F}},
                                        {{1.2F, 0, -0.3F}, {2, 4, 0.3F}},
                                        {{-2, 3, -0.3F}, {2, 4, 0.3F}}}));
    Notices notices;
    Kit kit = load_kit(folder.write("kit.json", R"({"pieces": [
        {"role": "wall", "files": "wall.obj"}, {"role": "floor", "files": "tile.obj"},
        {"role": "doorway", "files": "arch.obj"}, {"role": "pillar", "files": "post.obj"},
        {"role": "prop", "files": "wall_torch.obj"}, {"role": "prop", "files": "thing.obj"}]})"),
                       notices);
    kit.borrow_from(*built_in_kit());
    return std::make_shared<const Kit>(kit);
}

}  // namespace undercroft
