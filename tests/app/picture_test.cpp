#include "app/export/pictures/downsample.h"
#include "app/studio/resolution_scale.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes developed(const Bytes& rows, int factor, int channels) {
    Bytes out(rows.size() / 4 / factor / factor * channels);
    downsample_row(rows, factor, channels, out);
    return out;
}

TEST(Develop, AveragesLightAndNotItsEncoding) {
    EXPECT_THAT(developed({255, 0, 9, 255, 0, 0, 9, 255, 255, 0, 9, 255, 0, 0, 9, 255}, 2, 3),
                ElementsAre(186, 0, 9));
}

TEST(Develop, AnEdgeKeepsItsColourAgainstAClearBackground) {
    EXPECT_THAT(developed({100, 50, 0, 128}, 1, 4), ElementsAre(199, 100, 0, 128));
    EXPECT_THAT(developed({200, 100, 0, 255, 9, 9, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0}, 2, 4),
                ElementsAre(200, 100, 0, 64));
}

/// Runs frames that cost `full_ms` at full resolution, and returns the widths that they had.
std::vector<int> widths_at(ResolutionScale& scale, double full_ms, int frames) {
    std::vector<int> widths;
    for (int frame = 0; frame < frames; ++frame) {
        widths.push_back(scale.apply({800, 600}).x);
        scale.learn(full_ms * widths.back() * widths.back() / (800 * 800));
    }
    return widths;
}

TEST(ResolutionScale, SettlesWhereFramesAreQuickEnoughAndComesBack) {
    ResolutionScale scale;
    EXPECT_THAT(widths_at(scale, 900, 1), ElementsAre(800));
    EXPECT_THAT(widths_at(scale, 15, 20), testing::Each(800)) << "one slow frame changes nothing";

    widths_at(scale, 55, 3);
    EXPECT_THAT(widths_at(scale, 55, 50), testing::Each(500));
    widths_at(scale, 300, 3);
    EXPECT_THAT(widths_at(scale, 300, 50), testing::Each(400));
    EXPECT_EQ(widths_at(scale, 9000, 10).back(), 300);
    for (int frame = 0; frame < 10; ++frame) {
        scale.learn(70);
    }
    EXPECT_EQ(scale.apply({800, 600}).x, 400) << "a slow moment does not leave a walk coarse";
    EXPECT_EQ(widths_at(scale, 15, 40).back(), 800);
}

}  // namespace
}  // namespace undercroft
