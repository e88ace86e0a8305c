#include "engine/scene/camera.h"

#include "tests/support/support.h"

namespace undercroft {
namespace {

TEST(Camera, YawAndPitchFollowTheDocumentedAxes) {
    EXPECT_EQ((Camera{.yaw = 90}.forward()), glm::vec3(1, 0, 0));
    EXPECT_EQ((Camera{.pitch = 90}.forward()), glm::vec3(0, 1, 0));
    EXPECT_EQ(overview_camera(View::top).up(), glm::vec3(0, 0, -1));
    EXPECT_EQ(overview_camera(View::top).right(), glm::vec3(1, 0, 0));
}

TEST(Camera, FramesAnyShapeWhollyAndSnugly) {
    for (const View view : {View::orbit, View::top, View::iso}) {
        for (const glm::vec3 size : {glm::vec3(20, 4, 12), {500, 4, 2}, {2, 16, 300}}) {
            for (const float aspect : {0.4F, 1.8F}) {
                Camera camera = overview_camera(view);
                camera.frame({{0, 0, 0}, size}, {}, aspect);

                float furthest_out = 0;
                for (int corner = 0; corner < 8; ++corner) {
                    const glm::vec3 to =
                        size * glm::vec3(corner & 1, corner >> 1 & 1, corner >> 2) -
                        glm::vec3(camera.position);
                    const float half = camera.half_height() *
                                       (camera.is_orthographic() ? camera.distance
                                                                 : glm::dot(to, camera.forward()));
                    furthest_out =
                        std::max({furthest_out, std::abs(glm::dot(to, camera.up())) / half,
                                  std::abs(glm::dot(to, camera.right())) / half / aspect});
                }
                EXPECT_NEAR(furthest_out, 0.95, 0.04);
            }
        }
    }
}

}  // namespace
}  // namespace undercroft
