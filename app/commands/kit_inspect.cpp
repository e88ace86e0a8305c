#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "engine/scene/loading/json.h"
#include "engine/scene/loading/obj_loader.h"

namespace undercroft {

void run_kit_inspect(const Arguments& arguments, KitLibrary& /*kits*/) {
    Notices notices;
    MaterialLibrary library(notices);
    const Mesh mesh = load_obj(arguments.source.value(), library);
    report(notices);

    Value materials = Value::list();
    for (const Mesh::Part& part : mesh.parts) {
        materials.append(Value::record({{"name", part.material.name},
                                        {"colour", part.material.colour},
                                        {"textured", part.material.texture != nullptr}}));
    }
    print_result(pretty_json(Value::record({{"triangles", mesh.triangle_count()},
                                            {"area", static_cast<float>(mesh.area())},
                                            {"min", mesh.bounds().min},
                                            {"max", mesh.bounds().max},
                                            {"materials", materials}})));
}

}  // namespace undercroft
