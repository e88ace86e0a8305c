#include "engine/scene/chunk_streamer.h"

#include "engine/core/thread_pool.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

using State = ChunkStreamer::State;

std::shared_ptr<FakeSource> empty_world(int radius) {
    return std::make_shared<FakeSource>([](ChunkCoord /*chunk*/) { return Scene{}; }, radius);
}

TEST(ChunkStreamer, LoadsTheRingsRoundTheViewer) {
    ThreadPool workers(2);
    for (const auto& [radius, count] : {std::pair(1, 9U), {3, 49U}}) {
        ChunkStreamer chunks(empty_world(radius), workers);
        chunks.wait_for({-0.001, 0, 0});
        EXPECT_EQ(chunks.resident().size(), count);
        EXPECT_EQ(chunks.resident().begin()->first, (ChunkCoord{-1 - radius, -radius}));
    }
}

TEST(ChunkStreamer, PacingOnABorderLoadsNothingTwice) {
    ThreadPool workers(2);
    ChunkStreamer chunks(empty_world(1), workers);
    for (int i = 0; i < 10; ++i) {
        chunks.wait_for({i % 2 == 0 ? 63 : 65, 0, 0});
    }
    EXPECT_EQ(chunks.loaded_total(), 12U);
    EXPECT_EQ(chunks.state({-1, 0}), State::lingering);

    chunks.wait_for({130, 0, 0});
    EXPECT_EQ(chunks.state({-1, 0}), State::absent);
}

TEST(ChunkStreamer, BuildsOnWorkersNearestFirstAndCancelsWhatIsLeftBehind) {
    std::vector<ChunkCoord> built;
    const auto source =
        std::make_shared<FakeSource>([&, main = std::this_thread::get_id()](ChunkCoord chunk) {
            EXPECT_NE(std::this_thread::get_id(), main);
            built.push_back(chunk);
            return Scene{};
        });

    ThreadPool workers(1);
    std::promise<void> gate;
    workers.submit([&] { gate.get_future().wait(); });

    ChunkStreamer chunks(source, workers);
    chunks.update({0, 0, 0});
    EXPECT_EQ(chunks.state({0, 0}), State::queued);
    chunks.update({6400, 0, 0});
    gate.set_value();
    chunks.wait_for({6400, 0, 0});

    ASSERT_EQ(built.size(), 9U);
    EXPECT_EQ(built.front(), (ChunkCoord{100, 0}));
    EXPECT_EQ(built.back(), (ChunkCoord{101, 1}));
}

TEST(ChunkStreamer, PassesOnAJobsFailure) {
    ThreadPool workers(1);
    ChunkStreamer chunks(std::make_shared<FakeSource>(
                             [](ChunkCoord /*chunk*/) -> Scene { throw InputError("broken"); }),
                         workers);
    EXPECT_EQ(refusal_of([&] { chunks.wait_for({}); }), "broken");
}

}  // namespace
}  // namespace undercroft
