#include "generators/levels/registry.h"

#include "generators/levels/city/city.h"
#include "generators/levels/depths/depths.h"
#include "generators/levels/dungeon/dungeon.h"
#include "generators/levels/maze/maze.h"
#include "generators/levels/room/room.h"
#include "generators/levels/terrain/terrain.h"
#include "generators/levels/town/town.h"
#include "generators/levels/world/world.h"

namespace undercroft {

const std::vector<Generator>& generators() {
    static const std::vector<Generator> all{
        world_generator(),  room_generator(),    dungeon_generator(), maze_generator(),
        depths_generator(), terrain_generator(), town_generator(),    city_generator(),
    };
    return all;
}

std::vector<std::string> generator_names() {
    std::vector<std::string> names;
    for (const Generator& generator : generators()) {
        names.push_back(generator.name);
    }
    return names;
}

const Generator& find_generator(std::string_view name) {
    const Value given = std::string(name);
    return generators()[Setting(given, "generator").choice(generator_names())];
}

}  // namespace undercroft
