#pragma once

#include "engine/core/value.h"
#include "generators/kit/import/depth_map.h"
#include "generators/kit/import/vocabulary.h"

namespace undercroft {

/// A model on its way to being an entry of a manifest. Each stage of an import takes the ones that
/// are still open and that it has a use for.
struct Candidate {
    std::string label;  ///< The piece's name.
    Name name;
    std::vector<std::string> files;  ///< From the kit's folder.
    std::string object;
    Mesh mesh;  ///< With all that `keys` says done to it, and the kit's scale once that is known.

    std::optional<Role> role;
    Value keys = Value::record();
    std::string note;  ///< What was guessed, or why it is left out.
    bool is_left_out = false;
    bool is_main = false;  ///< It sets its role's module size.
    std::optional<PropRule> rule;

    [[nodiscard]] bool is_open() const { return !role && !is_left_out; }
    [[nodiscard]] bool is_open_for(Meaning meaning) const {
        return is_open() && name.means(meaning);
    }
    [[nodiscard]] glm::vec3 size() const { return mesh.bounds().size(); }
    [[nodiscard]] DepthMap from(DepthMap::From side) const { return {mesh, side}; }

    void take(Role taken, std::string why);
    void leave_out(std::string why);

    /// These change the mesh and the keys alike. `stretch_to` comes last; 0 keeps a side as it is.
    void turn(int degrees);
    void shrink(float factor);
    void stretch_to(glm::vec3 wanted);

    /// Turns it so that it is at least as long in X as in Z.
    void lay_along_x();
};

using Candidates = std::vector<Candidate>;

/// The bounds of what lies between two shares of a mesh's height.
Bounds band_of(const Mesh& mesh, float low, float high);

/// Whether two lengths differ by less than that share of the greater.
bool is_about(float a, float b, float share = 0.08F);

/// To the millimetre, for a manifest that people read.
float rounded(float metres);
glm::vec3 rounded(glm::vec3 metres);

/// To four significant digits.
float rounded_scale(float scale);

/// The main piece of a role, or null.
const Candidate* find_main(const Candidates& all, Role role);

}  // namespace undercroft
