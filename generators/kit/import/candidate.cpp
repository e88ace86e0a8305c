#include "generators/kit/import/candidate.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/text.h"
#include "engine/scene/mesh_edits.h"

namespace undercroft {

void Candidate::take(Role taken, std::string why) {
    role = taken;
    note = std::move(why);
}

void Candidate::leave_out(std::string why) {
    role.reset();
    rule.reset();
    is_main = false;
    is_left_out = true;
    note = std::move(why);
}

void Candidate::turn(int degrees) {
    mesh.transform(1, Heading::from_yaw(static_cast<float>(degrees)));
    const int sum = (static_cast<int>(keys["turn"].number()) + degrees) % 360;
    keys.erase("turn");
    if (sum != 0) {
        keys.set("turn", sum);
    }
}

void Candidate::shrink(float factor) {
    if (factor < 1) {
        mesh.transform(rounded_scale(factor), {});
        keys.set("scale", rounded_scale(factor));
    }
}

void Candidate::stretch_to(glm::vec3 wanted) {
    wanted = rounded(wanted);
    const glm::vec3 stretch = stretch_for(mesh, wanted);
    if (glm::distance(stretch, glm::vec3(1)) > 1e-6F) {
        stretch_and_move(mesh, stretch, {});
        keys.set("size", wanted);
    }
}

void Candidate::lay_along_x() {
    if (size().z > size().x * 1.1F) {
        turn(90);
    }
}

Bounds band_of(const Mesh& mesh, float low, float high) {
    const Bounds whole = mesh.bounds();
    Bounds band;
    for (const Vertex& vertex : mesh.vertices) {
        const float height = vertex.position.y - whole.min.y;
        if (height >= whole.size().y * low && height <= whole.size().y * high) {
            band.include(vertex.position);
        }
    }
    return band.empty() ? whole : band;
}

bool is_about(float a, float b, float share) {
    return std::abs(a - b) <= share * std::max(a, b);
}

float rounded(float metres) {
    return static_cast<float>(std::round(metres * 1000.0) / 1000);
}

glm::vec3 rounded(glm::vec3 metres) {
    return {rounded(metres.x), rounded(metres.y), rounded(metres.z)};
}

float rounded_scale(float scale) {
    return static_cast<float>(parse_number(fmt::format("{:.4g}", scale)).value_or(1));
}

const Candidate* find_main(const Candidates& all, Role role) {
    const auto found = std::find_if(
        all.begin(), all.end(), [&](const Candidate& it) { return it.is_main && it.role == role; });
    return found != all.end() ? &*found : nullptr;
}

}  // namespace undercroft
