#include "engine/render/frustum.h"

#include <gmock/gmock.h>

namespace undercroft {
namespace {

TEST(Frustum, EachOfItsSixPlanesRefusesWhatIsWhollyOutsideIt) {
    const Frustum cube(glm::mat4(1));
    const glm::vec3 half_size(0.25F);
    for (int face = 0; face < 6; ++face) {
        glm::vec3 out(0);
        out[face / 2] = face % 2 == 0 ? 1 : -1;
        const auto box_at = [&](float far) {
            return Bounds{out * far - half_size, out * far + half_size};
        };
        EXPECT_FALSE(cube.may_see(box_at(1.3F))) << face;
        EXPECT_TRUE(cube.may_see(box_at(1.2F))) << face;
        EXPECT_FALSE(cube.holds(box_at(0.8F))) << face;
        EXPECT_TRUE(cube.holds(box_at(0.7F))) << face;
    }
}

}  // namespace
}  // namespace undercroft
