#pragma once

#include "engine/scene/mesh.h"

namespace undercroft {

/// What a model file holds. It has at least one triangle.
struct Model {
    /// An OBJ file's `o`, or a node at the top of a glTF scene with all that is under it.
    struct Object {
        std::string name;
        Mesh mesh;
    };

    std::vector<Object> objects;

    /// The objects of that name as one mesh, or all of them if it is empty.
    [[nodiscard]] Mesh mesh(std::string_view name = {}) const {
        Mesh joined;
        for (const Object& object : objects) {
            if (name.empty() || object.name == name) {
                joined.append(object.mesh);
            }
        }
        return joined;
    }
};

}  // namespace undercroft
