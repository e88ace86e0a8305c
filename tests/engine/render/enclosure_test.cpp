// Looks for gaps in the built-in kit. With a clear background, any pixel of a sealed dungeon that
// nothing covers is one.

#include <fmt/core.h>

#include "engine/collision/body.h"
#include "engine/collision/walk_grid.h"
#include "tests/support/rendering.h"

namespace undercroft {
namespace {

class Enclosure : public Rendering {
protected:
    Enclosure() {
        kit = built_in_kit();
        frame.is_transparent = true;
        frame.size = {200, 100};
    }

    /// Looks about from every third cell that can be stood in, and returns where it saw gaps. The
    /// level is small enough to be within sight from end to end.
    std::vector<std::string> gaps_in(int seed, const std::string& shapes) {
        const std::string parameters =
            R"({"width": 14, "depth": 12, "rooms": 3, "room_size": 4, "doors": 0, )" + shapes + "}";
        const auto level =
            make_recipe("dungeon", std::to_string(seed), parameters, *kit).generate(kit);
        const Chunks chunks = chunks_of(gather(*level, level->extent().value()));
        const IndoorPlan layout = plan_of(*level, level->extent().value());

        std::vector<std::string> gaps;
        int count = 0;
        for (const GridPoint cell : layout.area()) {
            if (!layout.is_open(0, cell) || ++count % 3 != 0) {
                continue;
            }
            const glm::dvec3 feet = standing_place(chunks, Place{0, cell}.middle());
            frame.camera = {View::eye, feet + glm::dvec3(0, eye_height_m, 0),
                            static_cast<float>(count * 41 % 360), count % 2 == 0 ? 25.0F : -15.0F};
            const Pixels pixels = draw(chunks);
            int clear = 0;
            for (std::size_t i = 3; i < pixels.size(); i += 4) {
                clear += pixels[i] == 0 ? 1 : 0;
            }

            // Where two pieces' edges meet, rounding may drop a pixel.
            if (clear > 2) {
                const glm::dvec3 eye = frame.camera.position;
                gaps.push_back(fmt::format("{} pixels from {:.2f},{:.2f},{:.2f},{},{}", clear,
                                           eye.x, eye.y, eye.z, frame.camera.yaw,
                                           frame.camera.pitch));
            }
        }
        return gaps;
    }

    static glm::dvec3 standing_place(const Chunks& chunks, glm::dvec3 wish) {
        return nearest_standing_place(chunks, wish).value();
    }
};

TEST_F(Enclosure, ADungeonHasNoGapsAtEyeLevel) {
    for (int seed = 1; seed <= 12; ++seed) {
        EXPECT_THAT(gaps_in(seed, fmt::format(R"("corridor_width": {}, "caves": {})", 1 + seed % 2,
                                              seed > 5 ? 1 : 0.25)),
                    IsEmpty())
            << seed;
    }
}

TEST_F(Enclosure, AMissingFaceIsFound) {
    Kit holed = *kit;
    for (Piece& piece : holed.pieces) {
        for (Lod& detail : piece.details) {
            if (piece.role == Role::ceiling) {
                std::vector<std::uint32_t>& indices = detail.mesh.parts.back().indices;
                indices.resize(indices.size() / 6 * 3);
            }
        }
    }
    kit = std::make_shared<const Kit>(holed);
    EXPECT_THAT(gaps_in(1, R"("corridor_width": 1)"), testing::Not(IsEmpty()));
}

}  // namespace
}  // namespace undercroft
