#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "engine/core/json.h"
#include "engine/models/model_store.h"

namespace undercroft {

void run_kit_inspect(const Arguments& arguments, KitLibrary& /*kits*/) {
    ModelStore store;
    const Model& model = store.model(arguments.source.value());
    const Mesh mesh = model.mesh();
    report(store.log.take_notices());

    Value objects = Value::list();
    for (const Model::Object& object : model.objects) {
        objects.append(object.name);
    }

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
                                            {"materials", materials},
                                            {"objects", objects}})));
}

}  // namespace undercroft
